# Each program is asked to add the two numbers on its input.
byte-order mark and CRLF: {source: "\uFEFFa, b = map(int, input().split())\r\nprint(a + b)\r\n"}
comments in a legacy encoding: {encoding: cp949, source: "# 미로 찾기\nprint(sum(map(int, input().split())))\n"}
a declared legacy encoding:
  {encoding: cp949, source: "# coding: cp949\n# 미로\nprint(sum(map(int, input().split())))\n"}
UTF-16: {encoding: utf-16, source: "print(42)\n"}
an awkward name: {name: "-미로 (final) [2].PY", source: "print(sum(map(int, input().split())))"}
named after a module that it imports: {name: queue.py, source: "import queue\nprint(queue.Queue().qsize() + 42)"}
several files:
  files:
    main.py: "from parts.adding import add\nprint(add(input()))"
    parts/adding.py: "def add(line): return sum(map(int, line.split()))"
a module of its own with a standard name:
  files: {main.py: "import heapq\nprint(heapq.answer)", heapq.py: answer = 42}
Python 2: {source: "print sum(map(int, raw_input().split()))", verdict: CE, says: This is Python 2}
Python 2 that parses: {source: print(raw_input()), verdict: RE, says: This is Python 2}
a package that is not offered: {source: "import numpy\nprint(numpy.sum([]))", verdict: RE, says: Only Python's standard library}
deep recursion:
  source: |
    import sys
    sys.setrecursionlimit(10**6)
    def down(n): return n and 1 + down(n - 1)
    print(down(250_000) - 250_000 + 42)
deep recursion through C code:
  source: |
    import functools, resource, sys
    resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    sys.setrecursionlimit(10**6)
    @functools.cache
    def down(n): return n and 1 + down(n - 1)
    depth = 250_000
    print(down(depth) - depth + 42)
deep recursion in a thread:
  source: |
    import sys, threading
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 29)
    def down(n): return n and 1 + down(n - 1)
    threading.Thread(target=lambda: print(down(250_000) - 250_000 + 42)).start()
recursion without end: {source: "def down(): down()\ndown()", verdict: RE, says: RecursionError, line: 1}
loose white space and standard error:
  source: "import sys\nprint('thinking', file=sys.stderr)\nsys.stdout.write('\\t42  \\r\\n \\t')"
a prompt: {source: "print(sum(map(int, input('Enter a and b: ').split())))", verdict: WA, says: Enter}
debug lines: {source: "print(42)\nprint('visited', 7)", verdict: WA, says: visited}
bytes that are not UTF-8: {source: "import os\nos.write(1, b'\\xff\\xfeoops 42')", verdict: WA, says: oops}
MemoryError: {source: "[0] * 10**12", verdict: MLE}
growing out of memory: {source: "held = [b'x' * 10**7 for _ in range(60)]", verdict: MLE}
prints without end: {source: "for _ in range(10**5): print('x' * 1000)", verdict: OLE}
prints without end and ignores errors:
  source: "import os\nfor _ in range(10**5):\n  try: os.write(1, bytes(1000))\n  except OSError: pass"
  verdict: OLE
sleeps: {time_ms: 20, source: "import time\ntime.sleep(30)", verdict: TLE}
waits for more input: {source: "input()\ninput()", verdict: RE, says: EOFError, line: 2}
reads to the end of input: {source: "import sys\nprint(sum(map(int, sys.stdin.read().split())))"}
a right answer and a failing exit: {source: "print(42)\nexit(3)", verdict: RE, says: exit status 3}
opens a socket: {source: "import socket\nsocket.socket()", verdict: RE, says: opening a socket}
starts a process: {source: "import os\nos.fork() or os._exit(0)", verdict: RE, says: starting a process}
out of memory in its only working thread:
  source: "import threading\nthreading.Thread(target=lambda: print([0] * 10**11)).start()"
  verdict: MLE
finds its files from a folder, and names modules as it likes:
  files:
    src/main.py: "import os, resource, struct\nprint(os.path.exists(__file__) and resource.a + struct.b)"
    src/resource.py: a = 40
    src/struct.py: b = 2
the usual opening for deep recursion:
  source: |
    import resource, threading
    resource.setrlimit(resource.RLIMIT_STACK, [1 << 28, resource.getrlimit(resource.RLIMIT_STACK)[1]])
    threading.stack_size(1 << 30)
    threading.Thread(target=lambda: print(42)).start()
the ways to begin and end:
  source: |
    import atexit, os, threading
    if __name__ == "__main__":
        a, b = map(int, os.read(0, os.fstat(0).st_size).split())
        open(0).read()
        out = open(1, "w")
        atexit.register(out.write, str((a + b) % 10))
        threading.Timer(0.02, out.write, [str((a + b) // 10)]).start()
        exit()
asks whether it is being judged: {source: "import os\nprint('ONLINE_JUDGE' in os.environ and 42)"}
opens /dev/stdout for each part:
  source: "for digit in '42':\n  with open('/dev/stdout', 'w') as out: out.write(digit)"
a crash in its only working thread:
  source: "import threading\ndef main():\n  print([][0])\nthreading.Thread(target=main).start()"
  verdict: RE
  says: IndexError
  line: 3
a crash in a thread, after the right answer:
  source: "import threading\nthreading.Thread(target=lambda: print(42) + 1).start()"
a crash in a low-level thread:
  source: |
    import _thread, time
    started = []; _thread.start_new_thread(lambda: started.append(1) / 0, ())
    while not started or _thread._count(): time.sleep(0.01)
  verdict: RE
  line: 2
frees a long linked list, with most of the memory in use:
  source: |
    import sys
    sys.setrecursionlimit(10**6)
    class Node:
        def __init__(self, next): self.next = next
    held, head = b"x" * (110 << 20), None
    for _ in range(10**6): head = Node(head)
    head = None
    print(42)
deep recursion does not excuse too much data:
  source: |
    import functools, sys
    sys.setrecursionlimit(10**6)
    down = functools.cache(lambda n: n and down(n - 1))
    held = down(100_000), b"x" * (260 << 20)
    print(42)
  verdict: MLE
too much data for a moment, before deep recursion:
  source: |
    import functools, sys
    sys.setrecursionlimit(10**6)
    b"x" * (252 << 20)
    down = functools.cache(lambda n: n and down(n - 1))
    print(down(100_000) + 42)
  verdict: MLE
recursion through C code that is too deep for the memory limit:
  source: |
    import functools, sys
    sys.setrecursionlimit(10**6)
    down = functools.cache(lambda n: n and down(n - 1))
    print(down(450_000) + 42)
  verdict: MLE
as deep through C code in a thread as outside one:
  source: |
    import functools, sys, threading
    sys.setrecursionlimit(10**6)
    threading.stack_size(200 << 20)
    down = functools.lru_cache(1000)(lambda n: n and down(n - 1))
    threading.Thread(target=lambda: print(down(250_000) + 42)).start()
too deep through C code in a thread:
  exhaustive: true
  source: |
    import functools, sys, threading
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 29)
    down = functools.cache(lambda n: n and down(n - 1))
    threading.Thread(target=lambda: print(down(450_000) + 42)).start()
  verdict: MLE
two functions that call each other without end:
  source: "import sys\nsys.setrecursionlimit(300_000)\ndef a(): b()\ndef b(): a()\na()"
  verdict: RE
  says: RecursionError
a time zone: {source: "import zoneinfo\nzoneinfo.ZoneInfo('Asia/Seoul')\nprint(42)"}
deep recursion through C code in a thread:
  source: |
    import functools, sys, threading
    sys.setrecursionlimit(10**6)
    threading.stack_size(1 << 28)
    @functools.cache
    def down(n): return n == 0 or any(down(next) for next in [n - 1])
    threading.Thread(target=lambda: print(41 + down(30_000))).start()
annotations of the main module:
  source: "import sys, typing\nn: int = 42\nprint(typing.get_type_hints(sys.modules[__name__])['n'](n))"
reads a file: {source: "open('input.txt')", verdict: RE, says: reading input.txt (use standard input}
a temporary file: {source: "import tempfile\ntempfile.TemporaryFile()", verdict: RE, says: making a temporary file}
multiprocessing: {source: "import multiprocessing\nmultiprocessing.Pool(2)", verdict: RE, says: package is not offered}
a denial that it survives, then a crash:
  source: "try: open('log.txt', 'w')\nexcept OSError: pass\n[][0]"
  verdict: RE
  never_says: denied
a crash in a thread, halfway through the answer:
  {source: "import threading\nthreading.Thread(target=lambda: print(4) + 1).start()", verdict: RE, says: TypeError, line: 2}
frees a long linked list in a thread:
  source: |
    import sys, threading
    sys.setrecursionlimit(10**6)
    class Node:
        def __init__(self, next): self.next = next
    def main():
        head = None
        for _ in range(300_000): head = Node(head)
        head = None
        print(42)
    threading.Thread(target=main).start()
sortedcontainers: {source: "from sortedcontainers import SortedList\nprint(SortedList([50, 42, 1])[1])"}
an error inside sortedcontainers:
  source: "import sortedcontainers\nsortedcontainers.SortedDict().peekitem()"
  verdict: RE
  says: IndexError
  never_says: site-packages
  line: 2
its own sortedcontainers: {files: {main.py: "from sortedcontainers import n\nprint(n)", sortedcontainers.py: n = 42}}
