"""The KenKen board, game, hints, lessons, review and editor."""
