"""The `judge` command: one module a subcommand."""
