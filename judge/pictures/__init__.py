"""Pictures of inputs and answers, and how they are drawn. Nothing here knows a problem's rules."""
