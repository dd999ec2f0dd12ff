"""Makes the networks that read clues and digits. docs/training.md says how to run it."""
