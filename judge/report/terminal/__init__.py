"""Rich renderables. Print them with `crop=False`, so that a long line of input stays whole for pasting."""
