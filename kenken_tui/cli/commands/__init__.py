"""One module for each command of `kenken-tui`, with its arguments, its help and its work."""
