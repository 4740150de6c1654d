"""Finds a language's toolchain on this machine."""

import glob
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import cache

import msgspec
from msgspec import Struct

from judge.errors import HostError
from judge.languages.catalog import Language, languages
from judge.languages.contents import Contents
from judge.sandbox.fork_server import INTERPRETER, RUNTIME


class Toolchain(Struct, frozen=True):
    language_id: str
    home: str
    version: str
    tool: str  # the compiler or interpreter
    variant: int = 0  # its place in `variants`
    fingerprint: str = ""  # changes with the tool, its entry and the way that it is run
    prepared: str = ""  # the folder of its set-up
    options: tuple[str, ...] = ()  # the first of the entry's that passed the self-test
    usual_denials: tuple[str, ...] = ()  # what its runtime is refused in any program, to no harm
    contents: Contents = {}  # of its set-up

    @property
    def language(self) -> Language:
        return variants(self.language_id)[self.variant]

    def fill(self, template: Iterable[str], **values: object) -> list[str]:
        """Fills in placeholders. One that stands alone and is given a list becomes several words."""
        places = {"home": self.home, "tool": self.tool, "prepared": self.prepared}
        values = {**places, "options": list(self.options), **values}
        words: list[str] = []
        for word in template:
            several = values.get(word[1:-1]) if word.startswith("{") else None
            words += several if isinstance(several, list) else [word.format_map(values)]
        return words

    def reads(self, compiling: bool = False) -> tuple[str, ...]:
        if self.language.kind == "forked":
            return RUNTIME
        tools = (*self.language.compiler_reads, "/bin", "/usr/bin", "/usr/libexec") if compiling else ()
        paths = self.fill([*self.language.reads, *tools])
        return (
            *(found for path in paths for found in (glob.glob(path) if "*" in path else [path])),
            self.prepared,
        )

    def environment(self) -> dict[str, str]:
        settings = self.language.environment
        return {"LANG": "C.UTF-8"} | dict(zip(settings, self.fill(settings.values()), strict=True))


@cache
def variants(language_id: str) -> list[Language]:
    """Returns a language's entry for its usual toolchain, then for each of its fallbacks."""
    usual = languages()[language_id]
    return [
        usual,
        *(msgspec.convert(msgspec.to_builtins(usual) | keys, Language) for keys in usual.fallbacks),
    ]


def tools_on_path(language: Language) -> list[str]:
    """Returns the language's tools that are installed."""
    if not language.locate:
        return [INTERPRETER]
    names = [variant.locate.command[0] for variant in variants(language.id) if variant.locate]
    return [path for name in names if (path := shutil.which(name))]


def locate(language: Language) -> Toolchain:
    """Finds the first of a language's toolchains that is installed. Raises HostError if there is none."""
    errors = []
    for index, variant in enumerate(variants(language.id)):
        try:
            return _locate_variant(variant, index)
        except HostError as error:
            errors.append(error)
    raise errors[0]


def _locate_variant(language: Language, index: int) -> Toolchain:
    """Asks a tool where it is installed. It sees no submission, so it runs outside the sandbox."""
    if not language.locate:
        version = f"Python {sys.version.split()[0]}"
        return Toolchain(language.id, os.path.dirname(INTERPRETER), version, INTERPRETER)
    name = language.locate.command[0]
    found = re.search(language.locate.home, _said_by(language.locate.command, language), re.MULTILINE)
    if not found:
        raise missing(language, f"`{name}` does not say where it is installed")
    home = os.path.realpath(found[1])
    command = [word.format(home=home, on_path=shutil.which(name)) for word in language.locate.version]
    version = _said_by(command, language).strip().partition("\n")[0]
    return Toolchain(language.id, home, version, command[0], index)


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
