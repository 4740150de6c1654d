"""Pure functions over mazes: rules, text forms, generating, solving, checking, shrinking, drawing."""
