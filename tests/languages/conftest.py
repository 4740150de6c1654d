import pytest

from judge.languages.catalog import languages
from judge.languages.installation import tools_on_path
from judge.sandbox.sandbox import Sandbox


@pytest.fixture
def sandbox():
    return Sandbox.detect()


@pytest.fixture
def needs():
    def skip_without(language_id):
        if not tools_on_path(languages()[language_id]):
            pytest.skip(f"there is no toolchain for {language_id}")

    return skip_without
