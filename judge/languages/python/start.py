"""Starts a main file that is in a package. This file runs in the sandbox, with a call of `start` added."""

import os
import sys
from types import ModuleType


def start(main: str) -> None:
    root = os.path.dirname(os.path.abspath(__file__))
    folders = main.split("/")[:-1]
    # An import may start from the file's own folder, or from any folder above it.
    sys.path[:0] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), 0, -1)]
    module = ModuleType("__main__")
    module.__file__ = sys.argv[0] = os.path.join(root, main)
    module.__package__ = ".".join(folders) or "gridjudge_package"
    if not folders:  # the package's own folder was not handed in
        package = sys.modules["gridjudge_package"] = ModuleType("gridjudge_package")
        package.__path__ = [root]
    sys.modules["gridjudge_start"], sys.modules["__main__"] = sys.modules["__main__"], module
    with open(module.__file__, encoding="utf-8") as file:
        code = compile(file.read(), main, "exec", dont_inherit=True)
    exec(code, vars(module))
