"""Checks that a problem is sound, and says what to fix where it is not."""
