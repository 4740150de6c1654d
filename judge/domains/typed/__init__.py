"""Inputs that a spec describes with `input:`. docs/authoring/typed.md is the reference."""
