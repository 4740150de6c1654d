"""Explains why a solution fails: a small counterexample, a fix, the mistake, and how its time grows."""
