"""The sliding board, game, race, editor, lessons and review."""
