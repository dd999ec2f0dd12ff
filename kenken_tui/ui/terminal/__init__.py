"""The real terminal: its input, its signals, and leaving it as it was found."""
