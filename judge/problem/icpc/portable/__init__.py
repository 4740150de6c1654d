"""Validators that run the judge's own modules on a contest system, which may have only a bare Python 3.9."""
