"""The `sliding-tui` command line."""
