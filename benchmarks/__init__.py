"""Speed and quality, measured beside peers. Run them with `make bench`."""
