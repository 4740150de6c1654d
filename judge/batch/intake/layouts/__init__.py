"""Finds the owner of each file. Each course system has one module here, and is listed in `catalog`."""
