"""Sliding patterns: the rules, notation, dealer, solver, taught method, race and review."""
