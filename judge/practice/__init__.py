"""One person's practice: attempts, progress, hints and mock interviews."""
