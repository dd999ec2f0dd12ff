"""Everything that touches the disk: puzzle files, out-files, saved games and settings."""
