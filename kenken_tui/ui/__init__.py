"""The Textual widgets, screens and dialogs that both games share."""
