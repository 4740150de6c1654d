"""Finds a language's toolchain on this machine."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence

from msgspec import Struct

from judge.errors import HostError
from judge.languages.catalog import Language, languages
from judge.languages.contents import Contents
from judge.sandbox.fork_server import INTERPRETER, RUNTIME


class Toolchain(Struct, frozen=True):
    language_id: str
    home: str
    version: str
    fingerprint: str = ""  # changes with the tool, its entry and the way that it is run
    prepared: str = ""  # the folder of its set-up
    options: tuple[str, ...] = ()  # the first of the entry's that passed the self-test
    usual_denials: tuple[str, ...] = ()  # what its runtime is refused in any program, to no harm
    contents: Contents = {}  # of its set-up

    @property
    def language(self) -> Language:
        return languages()[self.language_id]

    def fill(self, template: Iterable[str], **values: object) -> list[str]:
        """Fills in placeholders. One that stands alone and is given a list becomes several words."""
        values = {"home": self.home, "prepared": self.prepared, "options": list(self.options)} | values
        words: list[str] = []
        for word in template:
            several = values.get(word[1:-1]) if word.startswith("{") else None
            words += several if isinstance(several, list) else [word.format_map(values)]
        return words

    def reads(self, compiling: bool = False) -> tuple[str, ...]:
        if self.language.kind == "forked":
            return RUNTIME
        tools = (*self.language.compiler_reads, "/bin", "/usr/bin", "/usr/libexec") if compiling else ()
        return (*self.fill([*self.language.reads, *tools]), self.prepared)

    def environment(self) -> dict[str, str]:
        settings = self.language.environment
        return {"LANG": "C.UTF-8"} | dict(zip(settings, self.fill(settings.values()), strict=True))


def locate(language: Language) -> Toolchain:
    """These commands are the host's own and see no submission, so they run outside the sandbox."""
    if not language.locate:
        return Toolchain(language.id, os.path.dirname(INTERPRETER), f"Python {sys.version.split()[0]}")
    found = re.search(language.locate.home, _said_by(language.locate.command, language), re.MULTILINE)
    if not found:
        raise missing(language, f"`{language.locate.command[0]}` does not say where it is installed")
    home = os.path.realpath(found[1])
    version = _said_by([word.format(home=home) for word in language.locate.version], language)
    return Toolchain(language.id, home, version.strip().partition("\n")[0])


def missing(language: Language, reason: str) -> HostError:
    return HostError(f"{language.name} cannot be judged on this machine: {reason}", language.install)


def _said_by(command: Sequence[str], language: Language) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            cwd="/",  # a toolchain file among the submissions must not choose the tool
            text=True,
            errors="replace",
            timeout=120,
        )
    except FileNotFoundError:
        raise missing(language, f"`{command[0]}` is not installed.") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise missing(language, str(error)) from None
    if done.returncode:
        raise missing(language, f"`{command[0]}` fails: {done.stdout.strip()[-300:]}")
    return done.stdout
