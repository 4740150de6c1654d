# Each is a program, or its files. A shared process must finish every input of those under `modelled`, and
# none of the others. It must finish only the first input of those under `changes what is shared`.

modelled:
  globals, defaults and caches: |
    import functools
    def note(item, seen=[]): seen.append(item); return seen
    class Box: items = []
    @functools.cache
    def first(_): return input()
    Box.items.append(1)
    print("line" in globals(), note(1), Box.items, first(0), __name__, sorted(globals()))
    line = 1
  what a program is told: |
    import sys
    print(sys.argv, sys.path, __file__, sys.getrecursionlimit(), sys.modules["__main__"].sys is sys)
    print([(it.encoding, it.errors, it.isatty(), it.fileno(), it.name) for it in (sys.stdin, sys.stdout, sys.stderr)])
    sys.argv.append("a"), sys.path.append("b"), sys.setrecursionlimit(10**6)
  line ends: 'import sys; print(repr(sys.stdin.read()), "é\r\n\udc80"); print("note", file=sys.stderr)'
  input that is left unread: print(input())
  the usual fast input: import sys; input = sys.stdin.readline; print(input(), sys.stdin.buffer.readline())
  descriptors: |
    import os
    os.write(1, os.read(0, 1))
    print(open(0).read(), os.dup(1), os.dup(1))
  the output by its path: 'print(input(), file=open("/dev/stdout", "w"))'
  streams that are replaced: |
    import io, sys
    sys.stdin = io.StringIO(sys.stdin.read())
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    print(input())
  a file that is never closed: |
    out, words = open(1, "w"), (word for word in open(0))
    def answer(): print(next(words), file=out, flush=True)
    answer()
  a file in a cycle: |
    cycle = [open(1, "w", closefd=False)]
    cycle.append(cycle)
    print(input(), flush=True)
  exit: 'print(input()); exit(); print("late")'
  the usual modules: |
    from __future__ import annotations
    import bisect, collections.abc, copy, enum, heapq, itertools, json, math, re
    from collections import Counter, deque, namedtuple
    from dataclasses import dataclass
    from fractions import Fraction
    from queue import PriorityQueue
    from typing import List, Optional
    @dataclass(order=True)
    class Node:
        value: int
    Kind, Pair, Nodes = enum.Enum("Kind", "a b"), namedtuple("Pair", "x y"), Optional[List[Node]]
    waiting = PriorityQueue()
    waiting.put(copy.deepcopy(Node(int(re.match(r"\d", input())[0]))))
    print(waiting.get(), Kind.a, Pair(1, Fraction(1, 2)), Counter("aab").most_common(), json.dumps([1]))
  sortedcontainers: 'from sortedcontainers import SortedList; print(SortedList([input(), "0"]))'
  its own modules:
    main.py: 'import state; from tools import more; state.items.append(input()); print(state.items, more.count())'
    state.py: items = []
    tools/more.py: |
      calls = 0
      def count():
          global calls
          calls += 1
          return calls

not modelled:
  an exception: print(1 // 0)
  an exit status: print(1); exit(3)
  an exit message: raise SystemExit("")
  an exit status that is not a whole number: raise SystemExit(0.0)
  an exit that flushes nothing: import os; print(1); os._exit(0)
  a finaliser: |
    class Last:
        def __del__(self): print(word)
    word, last = "late", Last()
  a generator that prints at the end: |
    def items():
        try: yield 1
        finally: print(word)
    word, left = "late", items()
    next(left)
  a file that is never flushed: 'out = open(1, "w"); out.write(input())'
  a file that is never flushed, in a cycle: |
    cycle = [open(1, "w", closefd=False)]
    cycle.append(cycle)
    cycle[0].write("late")
  the input by its path, which starts again: 'input(); print(open("/dev/stdin").read())'
  the size of the input, by its path: import os; print(os.path.getsize(0))
  a recursion that is caught: |
    def down(): down()
    try: down()
    except RecursionError: print(-1)
  a file that outlives the run: import sys; sys.kept = open(1, "w"); sys.kept.write("late")
  more output than a pipe holds: |
    import os
    os.write(1, b"1\n" + b" " * 70_000 + b"2")
  the size of the input: import os; print(os.read(0, os.fstat(0).st_size))
  a thread: import threading; threading.Thread(target=print).start()
  work at exit: import atexit; atexit.register(print)
  random numbers: import random; random.seed(1)
  a decimal context: import decimal; decimal.getcontext().prec = 5
  the limit on digits: import sys; sys.set_int_max_str_digits(0)
  the limit on digits, by its name: import sys; getattr(sys, "set_int_max_str_digits", int)(0)
  a module with a standard name: {main.py: import heapq, heapq.py: print(1)}

changes what is shared:
  an attribute of a module: import math; math.pi = 3
  an attribute of a submodule: import os; os.path.seen = True
  an attribute of a submodule by its own name: from json import decoder; decoder.seen = True
  an attribute of a submodule that the program loads: import collections.abc as it; it.seen = True
  an attribute of a class in a submodule: import typing, collections.abc; collections.abc.Set.seen = True
  an attribute of a class: from collections import Counter; Counter.seen = True
  a built-in name: __builtins__.input = str
  the table of modules: import sys; sys.modules["math"] = sys.modules["os"] = None
