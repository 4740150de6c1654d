"""Builds valid inputs from a description."""
