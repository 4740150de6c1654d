"""Builds the tests of a spec: makes the inputs, adds those that known mistakes need, and answers them."""
