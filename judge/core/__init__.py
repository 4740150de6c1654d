"""General helpers that know nothing about judging."""
