"""Draws mazes and routes."""
