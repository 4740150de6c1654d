"""Checkers that compare an output with the answer."""
