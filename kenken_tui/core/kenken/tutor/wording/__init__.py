"""The tutor's words: its `statements`, their `sentences`, and the steps that `render` makes."""
