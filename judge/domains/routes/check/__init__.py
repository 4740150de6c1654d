"""Decides whether an output is a right answer to a maze."""
