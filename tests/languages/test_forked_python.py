"""A forked interpreter must be indistinguishable from a fresh one."""

import subprocess

import pytest

from judge.languages.program import build
from judge.languages.source import Source
from judge.sandbox.facts import Limits
from judge.sandbox.fork_server import INTERPRETER

INPUT = "3 4\nseñor\n".encode()
PROGRAMS = [
    "print(input()); exit()",
    "print(1); quit(4)",
    "import sys; sys.exit('gave up')",
    "import sys; print(1); sys.exit(256 + 3)",
    "import sys; sys.exit(-1)",
    "raise SystemExit(True)",
    "import os; print('lost'); os._exit(0)",
    "print(open(0).read())",
    "print(open('/dev/stdin').readlines())",
    "import os; print(os.read(0, os.fstat(0).st_size))",
    "import sys; print(sys.stdin.buffer.readline(), sys.stdin.read())",
    "import fileinput\nfor line in fileinput.input(): print(line.upper())",
    "import mmap; print(mmap.mmap(0, 0, prot=mmap.PROT_READ).read())",
    "import atexit; atexit.register(print, 'last'); print('first')",
    "import threading, time; threading.Thread(target=lambda: (time.sleep(0.05), print('late'))).start()",
    "import threading, time; threading.Thread(target=time.sleep, args=(9,), daemon=True).start(); print(1)",
    "import threading; threading.Thread(target=lambda: print(1) / 0).start()",
    "import threading; print(threading.current_thread() is threading.main_thread())",
    "from concurrent.futures import ThreadPoolExecutor as P; P(2).submit(print, 'pooled')",
    "import asyncio\nasync def main(): print(1)\nasyncio.run(main())",
    "out = open(1, 'w'); out.write('never flushed')",
    "import os; out = os.fdopen(1, 'wb')\ndef say(): out.write(b'in a cycle')\nsay()",
    "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print('wrapped')",
    "import io, sys; sys.stderr = io.TextIOWrapper(sys.stderr.detach()); print('wrapped', file=sys.stderr)",
    "import io, sys; sys.stdin = io.TextIOWrapper(sys.stdin.detach()); sys.stdout.reconfigure(encoding='utf-8'); print(input())",
    "import io, sys; sys.stdout = io.StringIO(); print('swallowed')",
    "import sys; out = open('/dev/stdout', 'w'); out.write('by name'); sys.exit()",
    "import sys; print('closed'); sys.stdout.close()",
    "import os\nclass Out:\n  def __del__(self): os.write(1, b'finalised')\nout = Out()",
    "import gc; out = open(1, 'w'); out.write('frozen'); gc.freeze()",
    "def steps():\n  try: yield\n  finally: print('unwound')\nheld = steps(); next(held)",
    "import weakref\nclass A: pass\na = A(); weakref.finalize(a, print, 'gone')",
    "import ctypes; ctypes.CDLL(None).printf(b'from C')",
    "'''Doc.'''\nif __name__ == '__main__': print(__doc__, __package__, __spec__, sorted(globals()))",
    "import sys; print(len(sys.argv), sys.stdin.isatty(), sys.stdout.encoding, sys.flags.optimize, __debug__)",
    "import sys; print(sys.modules['__main__'].__dict__ is globals())",
    "import pickle\nclass Cell: pass\nprint(type(pickle.loads(pickle.dumps(Cell()))))",
    "from dataclasses import dataclass\nfrom typing import List\n@dataclass\nclass A:\n  x: List[int]\nprint(A([1]))",
    "import random; random.seed(1); print(random.random())",
    "print(set('north south east west'.split()))",
    "def down(n): return n and 1 + down(n - 1)\nprint(down(997))",
    "def down(): down()\ntry: down()\nexcept RecursionError: print('caught')",
    "import signal; signal.alarm(9); signal.raise_signal(signal.SIGALRM)",
    "import signal, time\nsignal.signal(14, lambda *_: exit(5)); signal.setitimer(0, 0.01); time.sleep(1)",
    "import os; os.abort()",
    "import sys; sys.excepthook = lambda *error: print(error[0]); [][0]",
    "def inner(): return {}['key']\nprint('before')\ninner()",
    "try: 1 / 0\nexcept Exception as error: raise ValueError('second') from error",
    "print('\\udcff')",
    "assert not input()",
    "print(len(str(10 ** 5000)))",
]


@pytest.mark.parametrize("text", PROGRAMS)
def test_same_as_a_fresh_interpreter(text, sandbox, tmp_path):
    (tmp_path / "solution.py").write_text(text)
    (tmp_path / "in").write_bytes(INPUT)
    with open(tmp_path / "in") as stdin, open(tmp_path / "out", "w") as stdout:
        environment = {"LANG": "C.UTF-8", "PYTHONHASHSEED": "0"}
        command = [INTERPRETER, "-s", tmp_path / "solution.py"]
        fresh = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=environment)
    errors = fresh.stderr.replace(bytes(tmp_path) + b"/", b"")

    with build(Source("python", {"a.py": text.encode()}), sandbox).start() as runner:
        for _ in range(2):
            facts = runner.run(INPUT, Limits(5000, 20_000, 256 << 10, 1 << 20))
            assert (facts.status, facts.stdout) == (fresh.returncode, (tmp_path / "out").read_bytes())
            assert facts.stderr == errors


def test_each_run_has_its_own_random_numbers(sandbox):
    with build(
        Source("python", {"a.py": b"import random; print(random.random())"}), sandbox
    ).start() as runner:
        assert len({runner.run(b"", Limits(5000, 20_000, 256 << 10, 99)).stdout for _ in range(3)}) == 3
