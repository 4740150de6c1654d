"""A command and its limits in, facts out. Knows nothing of languages or verdicts."""
