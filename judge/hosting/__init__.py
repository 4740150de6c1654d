"""A timed test for many people: its state, its clocks, and the queue that judges it."""
