"""The `kenken-tui` command line, and the parts that `sliding-tui` shares with it."""
