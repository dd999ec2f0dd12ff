"""The Textual parts that both games use."""
