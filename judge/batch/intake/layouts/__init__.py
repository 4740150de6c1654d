"""Whose each file is. A course system is one module here, listed in `catalog`."""
