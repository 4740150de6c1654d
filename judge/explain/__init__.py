"""Why a solution fails: the smallest maze that breaks it, the mistake, and how its time grows."""
