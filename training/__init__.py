"""Makes the networks that read clues and digits. docs/pictures.md says how to run it."""
