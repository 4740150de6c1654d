"""Python's compile step. It runs in the sandbox, checks every file, and prints the first one's code."""

import marshal
import sys
from types import CodeType

DRIVER, CODE_MARK = "gridjudge_driver.py", "gridjudge-code:"
# Loading these ahead of a program changes nothing that it can see but the time that its imports take.
LOADED_AHEAD = frozenset(
    """_ast array bisect collections copy dataclasses decimal enum fractions functools heapq itertools json
    math operator pathlib queue random re string threading typing""".split()  # noqa: SIM905
)
FOR_SORTEDCONTAINERS = ["bisect", "collections", "functools", "math", "textwrap", "traceback", "warnings"]


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if type(inner) is CodeType))


def compiled(path: str) -> CodeType:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        return compile(text, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def with_solution(driver: CodeType) -> CodeType:
    """Puts a file's code in the place of each text in a driver that names it, so that no run compiles it."""
    constants = list(driver.co_consts)
    for index, constant in enumerate(constants):
        if type(constant) is CodeType:
            constants[index] = with_solution(constant)
        elif type(constant) is str and constant.startswith(CODE_MARK):
            constants[index] = compiled(constant.removeprefix(CODE_MARK))
    return driver.replace(co_consts=tuple(constants))


def main(paths: list[str]) -> None:
    codes = list(map(compiled, paths))
    first = with_solution(codes[0]) if paths[0] == DRIVER else codes[0]
    # A file of the program's may shadow a standard module, or one that a standard module imports.
    shadows = {
        part.removesuffix(".py") for path in paths for part in path.split("/")
    } & sys.stdlib_module_names
    names = set().union(*map(names_in, codes))
    imports = sorted(LOADED_AHEAD & names) + (FOR_SORTEDCONTAINERS if "sortedcontainers" in names else [])
    imports = [] if shadows else imports
    sys.stdout.buffer.write(marshal.dumps((marshal.dumps(first), imports)))


if __name__ == "__main__":
    main(sys.argv[1:])
