import shutil

import pytest

from judge.languages.catalog import languages
from judge.sandbox.sandbox import Sandbox


@pytest.fixture
def sandbox():
    return Sandbox.detect()


@pytest.fixture
def needs():
    def skip_without(language_id):
        locate = languages()[language_id].locate
        if locate and not shutil.which(locate.command[0]):
            pytest.skip(f"{locate.command[0]} is not installed")

    return skip_without
