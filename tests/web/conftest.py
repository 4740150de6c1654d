"""The site's tests use the same small problems and server as the tests of practice."""

from tests.practice.conftest import client, history, launch, own, site, veteran

__all__ = ["client", "history", "launch", "own", "site", "veteran"]
