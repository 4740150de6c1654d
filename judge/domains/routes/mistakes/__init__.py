"""Mistakes that people really make, written once over the rules."""
