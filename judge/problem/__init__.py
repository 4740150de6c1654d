"""A spec or a package in, tests and a checker out."""
