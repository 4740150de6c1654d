"""Reads YAML that people write, and reports each error with its file and line."""
