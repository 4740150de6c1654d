"""Reads the tests under data/ as a tree of folders, which inherit their parents' settings."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from judge.core.text import decode
from judge.problem.icpc.files import Files
from judge.problem.icpc.settings import Settings, decoded, read_keys


class Case(Struct, frozen=True):
    name: str  # from data/, without the ending: "secret/small/03"
    settings: Settings


class Folder(Struct, frozen=True):
    name: str
    settings: Settings
    settings_file: str | None
    children: "list[Case | Folder]"  # in the order of judging; no folder among them is without tests

    def cases(self) -> Iterator[Case]:
        for child in self.children:
            yield from child.cases() if isinstance(child, Folder) else [child]

    def folders(self) -> "Iterator[Folder]":
        yield self
        for child in self.children:
            if isinstance(child, Folder):
                yield from child.folders()

    def child(self, name: str) -> "Folder | None":
        return next((c for c in self.children if isinstance(c, Folder) and c.name == name), None)


def read_tree(files: Files, constants: Mapping[str, str]) -> Folder:
    def configured(file: str | None, base: Settings) -> Settings:
        return decoded(files, file, read_keys(files, file, constants), base) if file in files.table else base

    def folder(name: str, inputs: list[str], above: Settings) -> Folder:
        prefix = f"{name}/" if name else ""
        candidates = (f"data/{prefix}{file}" for file in ("test_group.yaml", "testdata.yaml"))
        file = next((candidate for candidate in candidates if candidate in files), None)
        settings = configured(file, above.inherited())
        inside: dict[str, list[str]] = {}
        children: list[Case | Folder] = []
        for input in inputs:
            first, slash, _ = input.removeprefix(prefix).partition("/")
            if slash:
                inside.setdefault(prefix + first, []).append(input)
            else:
                children.append(Case(input, configured(f"data/{input}.yaml", settings)))
        children += [folder(inner, held, settings) for inner, held in inside.items()]
        return Folder(name, settings, file, sorted(children, key=lambda child: child.name))

    inputs = [name.removesuffix(".in") for name in files.under("data") if name.endswith(".in")]
    return folder("", inputs, Settings())


def read_data(files: Files, name: str) -> bytes:
    """Returns test data as the format requires it, in UTF-8 with LF, whatever an editor or git did."""
    return decode(files.read(f"data/{name}")).encode().replace(b"\r\n", b"\n")
