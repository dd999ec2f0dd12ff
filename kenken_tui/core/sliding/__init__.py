"""Sliding patterns: board, detector, notation, dealer and solver."""
