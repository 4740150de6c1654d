"""Offers a spec as a function or a class to write."""
