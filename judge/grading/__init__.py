"""A submission and a problem in, a result out."""
