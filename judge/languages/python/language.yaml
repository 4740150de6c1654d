name: Python
order: 1
aliases: [python3]
extensions: [.py]
comment: "#"
lexer: python
grammar: tree_sitter_python
time_factor: 3
kind: forked
environment: {ONLINE_JUDGE: "1"}
run: ["{folder}/{entry}"]
shared_run: ["{folder}/{entry}", "{stop_ms}", "{stop_kib}"]  # the arguments of shared_run.py
out_of_memory: '^MemoryError\b.*\n?\Z'
thread_error: '^Exception (ignored )?in thread .*\nTraceback'
uncaught_error: {1: '^Traceback \(most recent call last\):$'}
crash_site: 'File "([^"\n]+)", line (\d+)'
hints:
  "Missing parentheses in call to|multiple exception types must be|name '(raw_input|xrange)' is not defined":
    This is Python 2, and the judge runs Python 3.
  'multiprocessing/': The multiprocessing package is not offered, as a program runs in one process.
  ModuleNotFoundError: That package is not offered. Only Python's standard library and sortedcontainers are.
self_test: |
  import heapq, random
  print(sum(map(int, input().split())))
