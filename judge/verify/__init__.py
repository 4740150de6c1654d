"""Proves a problem sound, and says what to mend where it is not."""
