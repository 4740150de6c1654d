import os
from importlib.metadata import version

from judge.cli.main import COMMANDS


def test_help_lists_every_command(judge):
    words = judge("--help").stdout.split()
    assert all(name in words for names in COMMANDS.values() for name in names)


def test_version(judge):
    assert judge("--version").stdout == f"Gridjudge {version('gridjudge')}\n"


def test_a_users_mistake_is_a_message_and_status_2(judge):
    done = judge("show", "grid-marker\x1b[2J")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("error: ") and "\x1b" not in done.stderr and "Traceback" not in done.stderr


def test_a_terminal_that_is_not_utf_8_gets_the_words(judge):
    done = judge("show", "grid-markers", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert "A right route" in done.stdout
