"""Folders and course downloads in, submissions out."""
