"""The small process that forks every sandboxed one.

It runs in an interpreter of its own and never holds a test's input, output or answer in memory, only their
descriptors. Each page that it has is copied for every test, so it imports little, and nothing but the
standard library.
"""
