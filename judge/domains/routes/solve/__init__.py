"""Finds the right answer to a maze."""
