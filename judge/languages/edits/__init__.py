"""Small edits of a program, made on its syntax tree. The fix search and `verify --mutants` share them."""
