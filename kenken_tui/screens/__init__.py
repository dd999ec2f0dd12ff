"""Home, My games, statistics, the calendar, settings, the course, and the KenKen screens."""
