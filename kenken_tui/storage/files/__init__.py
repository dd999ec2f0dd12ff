"""Files other than the database: puzzles, bundled assets, out-files and cached tables."""
