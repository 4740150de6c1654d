"""ICPC problem packages: read as problems, and written from problems."""
