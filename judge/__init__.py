"""Gridjudge: an online judge and coding-test grader."""
