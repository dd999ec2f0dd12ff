"""Painting a KenKen grid as lines of text. `painter.Painter` is the way in."""
