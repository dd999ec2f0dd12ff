"""The database file: opening it, its schema and upgrades, and recovery from damage."""
