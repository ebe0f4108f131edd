"""Measures Fray against its targets: `make bench`, or `make bench ONLY=startup`."""
