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
    places: dict[str, str] = {}  # of its parts, as `locate` names them

    @property
    def language(self) -> Language:
        return variants(self.language_id)[self.variant]

    def fill(self, template: Iterable[str], **values: object) -> list[str]:
        """Fills in placeholders. One that stands alone and is given a list becomes several words."""
        places = {"home": self.home, "tool": self.tool, "prepared": self.prepared}
        values = {**places, **self.places, "options": list(self.options), **values}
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

    def environment(self, **limits: int) -> dict[str, str]:
        """Returns the compiler's variables or, given the placeholders of a run's limits, a program's."""
        settings = self.language.environment | (self.language.run_environment if limits else {})
        return {"LANG": "C.UTF-8"} | dict(zip(settings, self.fill(settings.values(), **limits), strict=True))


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
    found = [path for name in names if (path := shutil.which(name))]
    return found + tools_on_path(languages()[language.runs_on]) if found and language.runs_on else found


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
    here = os.path.join(os.path.dirname(__file__), language.id)
    said = _said_by([word.format(here=here) for word in language.locate.command], language)
    found = re.search(language.locate.home, said, re.MULTILINE)
    if not found:
        raise missing(language, f"`{name}` does not say where it is installed")
    home = os.path.realpath(found[1])
    command = [word.format(home=home, on_path=shutil.which(name)) for word in language.locate.version]
    version = _said_by(command, language).strip().partition("\n")[0]
    places = {key: _newest(path, home, language) for key, path in language.locate.places.items()}
    if not language.runs_on:
        return Toolchain(language.id, home, version, command[0], index, places=places)
    base = locate(languages()[language.runs_on])
    version += f", on {os.path.basename(base.tool)} {base.version}"
    return Toolchain(language.id, base.home, version, base.tool, index, places=places)


def _newest(pattern: str, home: str, language: Language) -> str:
    paths = glob.glob(pattern.format(home=glob.escape(home)))
    if not paths:
        raise missing(language, f"there is no {pattern.format(home=home)}.")
    return os.path.realpath(max(paths, key=lambda path: [int(part) for part in re.findall(r"\d+", path)]))


def missing(language: Language, reason: str) -> HostError:
    return HostError(f"{language.name} cannot be judged on this machine: {reason}", language.install)


def _said_by(command: Sequence[str], language: Language) -> str:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | language.environment | {"LC_ALL": "C.UTF-8"},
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
