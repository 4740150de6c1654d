"""The types of arguments and results, signatures, and how values are read, shown and compared."""
