"""Solutions written as one function: a signature yields the stubs and drivers of every language."""
