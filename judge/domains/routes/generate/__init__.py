"""Generates mazes for tests."""
