"""Source in, runnable program out. A language is a YAML entry with a self-test."""
