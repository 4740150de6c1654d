"""Builds the libraries of a Cargo package or workspace before the program that uses them."""

import re
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from judge.languages.build_plan import BuildPlan, literal
from judge.languages.catalog import Command, Language
from judge.languages.file_names import name_of, nearest
from judge.languages.outline import outline_of

_COMPILE = ("{home}/bin/rustc", "--edition=2021", "-O", "--color=never", "-Awarnings", "--crate-type=rlib")


def plan(language: Language, files: dict[str, bytes]) -> BuildPlan:
    main, *others = files
    manifests = [path for path in others if name_of(path) == "Cargo.toml"]
    roots = (path for path in others if name_of(path) == "lib.rs")
    libraries = {_crate_name(files[found]): root for root in roots for found in nearest(root, manifests)[:1]}
    if not libraries:
        return BuildPlan(files)

    def crates_used(root: str) -> set[str]:
        folder = root.rpartition("/")[0].removesuffix("/bin")
        code = (text for path, text in files.items() if path.startswith(folder) and path.endswith(".rs"))
        words = set().union(*(outline_of(language.id, text).words() for text in code))
        return {name for name in words & libraries.keys() if libraries[name] != root}

    uses = {}
    for name in (waiting := sorted(crates_used(main))):  # the list grows
        uses[name] = crates_used(libraries[name])
        waiting += sorted(uses[name] - set(waiting))
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError:  # a word only happened to be a crate's name
        order = waiting[::-1]
    commands = tuple(
        (*_COMPILE, f"--crate-name={name}", *_externs(order[:built]), "./" + literal(libraries[name]))
        for built, name in enumerate(order)
    )
    return BuildPlan(files, _externs(order), commands)


def _externs(crates: Iterable[str]) -> Command:
    return "-Ldependency=.", *(f"--extern={name}=lib{name}.rlib" for name in crates)


def _crate_name(manifest: bytes) -> str:
    import tomllib

    from judge.core.text import decode

    try:
        tables = tomllib.loads(decode(manifest))
        name = tables.get("lib", {}).get("name") or tables["package"]["name"]
    except (tomllib.TOMLDecodeError, KeyError, AttributeError, TypeError):
        return ""
    return re.sub(r"\W", "_", str(name))
