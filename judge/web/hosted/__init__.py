"""The site of an exam that `judge host` runs."""
