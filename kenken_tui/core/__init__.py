"""The rules and searches of both games: no screen, no files, no clock."""
