"""Inputs that a spec describes with `input:`. docs/typed.md is the reference."""
