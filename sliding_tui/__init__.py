"""The sliding game's screens and command line."""
