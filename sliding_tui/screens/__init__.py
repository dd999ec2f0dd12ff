"""The sliding game's screen, its drawing and its dialog."""
