"""What works on this machine: the sandbox, then each language inside it."""

import resource
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from judge.errors import HostError
from judge.languages.catalog import Language, languages
from judge.languages.installation import tools_on_path
from judge.languages.layout import CompileError
from judge.languages.toolchain import self_test, toolchain
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.self_test import LIMITS, RESTRICTIONS, failed_checks

_USUAL_MEMORY_LIMIT = 256 << 20


class CheckupItem(Struct, frozen=True):
    state: Literal["ok", "missing", "failed"]
    subject: str
    detail: str
    remedy: str = ""


def checkup(sandboxed: bool = True) -> Iterator[CheckupItem]:
    try:
        sandbox = Sandbox.detect() if sandboxed else Sandbox.unguarded()
        found = failed_checks(sandbox)
    except HostError as error:
        yield CheckupItem("failed", "Sandbox", error.message, error.hint)
        return
    yield _isolation(sandbox, found)
    yield _stack()
    for language in languages().values():
        yield _language(language, sandbox)


def _isolation(sandbox: Sandbox, found: list[str]) -> CheckupItem:
    if found:
        remedy = "Run no one else's code here. Try a stock Linux kernel, outside any emulator."
        return CheckupItem("failed", "Sandbox", f"did not hold: {', '.join(found)}", remedy)
    if sandbox.isolation == "none":
        return CheckupItem("missing", "Sandbox", "none, as you asked; the limits hold")
    isolation = f"Landlock (ABI {sandbox.landlock_abi})" if sandbox.landlock_abi else "bubblewrap"
    tried = f"{len(RESTRICTIONS)} restrictions and {len(LIMITS)} limits"
    return CheckupItem("ok", "Sandbox", f"{isolation} and seccomp; all {tried} hold")


def _stack() -> CheckupItem:
    ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if ceiling == resource.RLIM_INFINITY or ceiling > _USUAL_MEMORY_LIMIT:
        return CheckupItem("ok", "Stack", "may grow to the memory limit")
    detail = f"is capped at {ceiling >> 20} MiB, so a program that recurses deeply cannot be judged"
    return CheckupItem(
        "failed", "Stack", detail, "Raise the hard limit (`ulimit -Hs`) of the shell that runs the judge."
    )


def _language(language: Language, sandbox: Sandbox) -> CheckupItem:
    if language.locate and not tools_on_path(language):
        return CheckupItem(
            "missing", language.name, f"`{language.locate.command[0]}` is not on PATH", language.install
        )
    try:
        return CheckupItem("ok", language.name, self_test(toolchain(language.id, sandbox), sandbox).version)
    except HostError as error:
        return CheckupItem("failed", language.name, error.message, error.hint)
    except CompileError as error:
        return CheckupItem(
            "failed", language.name, f"its self-test failed: {error.messages}", language.install
        )
