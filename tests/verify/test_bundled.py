"""Every bundled problem is sound, and each sample submission gets the verdict that it states."""

import pytest

from judge.problem.locate import bundled_ids


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", sorted(bundled_ids()))
def test_a_bundled_problem_is_sound(id, found):
    assert found(id) == {}
