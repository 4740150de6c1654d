"""The languages on offer: each has a folder with a `language.yaml`."""

import os
import shutil
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

from judge.core.text import did_you_mean
from judge.errors import UsageError

Command = tuple[str, ...]


class Locate(Struct, frozen=True, forbid_unknown_fields=True):
    """Asks the tool on PATH where it really is, as that may be a version manager's shim."""

    command: Command
    home: str  # a pattern for the toolchain's folder in what the command prints
    version: Command
    places: dict[str, str] = {}  # more placeholders, each a path in which a `*` means the newest version


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """Work done once for all programs, such as precompiling a header."""

    files: dict[str, str] = {}
    copies: tuple[str, ...] = ()  # files of the language's folder
    commands: tuple[Command, ...] = ()


class Language(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """docs/reference/languages.md explains each key, and the {placeholders} that commands may use."""

    id: str
    name: str
    order: int
    aliases: tuple[str, ...] = ()
    extensions: tuple[str, ...]
    companions: tuple[str, ...] = ()
    comment: str = "//"
    lexer: str
    grammar: str = ""  # its tree-sitter package, as `module` or `module:function`
    time_factor: float = 1
    runtime_mib: int = 0
    install: str = ""
    locate: Locate | None = None
    kind: Literal["native", "script", "jvm", "forked"] = "native"
    runs_on: str = ""  # the language that it is compiled to, whose keys are the defaults for its own
    compiled_extension: str = ""  # of the file that is run in place of the main source
    main_file: str = ""
    reads: tuple[str, ...] = ()
    compiler_reads: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    run_environment: dict[str, str] = {}
    setup: Setup = Setup()
    options: tuple[Command, ...] = ((),)
    no_options_when: str = ""
    options_when: dict[str, Command] = {}
    retry_when: dict[str, Command] = {}
    newer_standard: dict[str, str] = {}  # words of the compile command, and what a last try has for each
    newer_standard_when: str = ""
    compile: Command = ()
    dry_run: str = ""  # the option with which `compile` prints the commands that it would run
    run: Command = ("{folder}/program",)
    shared_run: Command = ()
    out_of_memory: str = ""
    thread_error: str = ""
    uncaught_error: dict[int, str] = {}  # by exit status: what the runtime prints when it ends a program so
    crash_site: str = ""
    line_of_address: Command = ()
    hints: dict[str, str] = {}
    self_test: str
    fallbacks: tuple[dict[str, object], ...] = ()  # other toolchains, each as the keys that differ

    @property
    def is_installed(self) -> bool:
        """Whether its compiler or runtime is on the PATH. Nothing is run to find out."""
        return not self.locate or shutil.which(self.locate.command[0]) is not None


@cache
def languages() -> dict[str, Language]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    written = {
        path.parent.name: yaml.load(path.read_bytes(), loader)
        for path in Path(__file__).parent.glob("*/language.yaml")
    }
    entries = [
        msgspec.convert({"id": id} | _with_inherited(keys, written), Language) for id, keys in written.items()
    ]
    return {language.id: language for language in sorted(entries, key=lambda language: language.order)}


def _with_inherited(keys: dict[str, Any], written: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """Adds the keys of the language that this one runs on, and the files of its set-up."""
    if "runs_on" not in keys:
        return keys
    base = written[keys["runs_on"]]
    copies = [f"../{keys['runs_on']}/{name}" for name in base["setup"]["copies"]] + keys["setup"]["copies"]
    return base | {"aliases": []} | keys | {"setup": base["setup"] | keys["setup"] | {"copies": copies}}


def language_of(filename: str | os.PathLike[str]) -> Language | None:
    extension = os.path.splitext(filename)[1].lower()
    return next((language for language in languages().values() if extension in language.extensions), None)


def find_language(name: str) -> Language:
    named = {
        spelling: language
        for language in languages().values()
        for spelling in (language.id, *language.aliases, *(ending[1:] for ending in language.extensions))
    }
    if name.lower() in named:
        return named[name.lower()]
    hint = f"{did_you_mean(name, named)} On offer: {', '.join(languages())}."
    raise UsageError(f"There is no language called {name!r}.", hint.lstrip())
