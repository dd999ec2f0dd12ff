"""Home, statistics, settings and the KenKen screen."""
