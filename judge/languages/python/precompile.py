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
# A shared process puts back or notices all that these modules remember, unless a name below is used.
MODELLED_MODULES = frozenset(
    """__future__ _struct abc array bisect collections copy dataclasses enum fractions functools heapq io
    itertools json math numbers operator os queue re string sys time typing""".split()  # noqa: SIM905
)
UNMODELLED_NAMES = frozenset(
    """RecursionError __del__ __import__ addaudithook chdir environ environb fchdir meta_path path_hooks
    putenv register set_blocking set_int_max_str_digits setprofile settrace sleep unsetenv
    /dev/fd/0 /dev/stdin /proc/self/fd/0 fstat getsize lseek pread seek seekable st_size
    tell""".split()  # noqa: SIM905 (those from /dev/fd/0 on can tell that the input is a pipe, and not a file)
)


def with_inner_code(code: CodeType) -> list[CodeType]:
    return [code, *(each for it in code.co_consts if type(it) is CodeType for each in with_inner_code(it))]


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
    blocks = [block for code in codes for block in with_inner_code(code)]
    names = {name for block in blocks for name in block.co_names}
    texts = {
        it for block in blocks for it in block.co_consts if type(it) is str
    }  # as for `getattr` or `open`
    imports = sorted(LOADED_AHEAD & names) + (FOR_SORTEDCONTAINERS if "sortedcontainers" in names else [])
    imports = [] if shadows else imports
    modules = {name.partition(".")[0] for name in names} & sys.stdlib_module_names
    modules.discard("readline")  # usually the method, and the module acts only on a terminal
    can_share = modules <= MODELLED_MODULES and UNMODELLED_NAMES.isdisjoint(names | texts) and not shadows
    main_code = marshal.dumps(first)
    for_sharing = marshal.dumps((main_code, sorted(modules))) if can_share else b""
    sys.stdout.buffer.write(marshal.dumps((main_code, imports, for_sharing)))


if __name__ == "__main__":
    main(sys.argv[1:])
