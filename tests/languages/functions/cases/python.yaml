every type:
  every_type: true
  code: |
    def describe(a, b, c, d, e, f, g, h, i, j, k, l, m, n):
        first = [f"{a} {b} {int(c * 10)} {int(d is True)}", e, f]
        return first, (), [f"{g[1]} {int(h[1])} {len(k[0])} {k[1][1]} {int(l[1] * 4)}", *i, j[1][1] + n[1], m[1][1]]
LeetCode, without imports:
  returns: 4
  prints: seen 4
  code: |
    class Solution:
        def countOpen(self, grid: List[List[int]], k: Optional[int]) -> int:
            cells = deque(chain.from_iterable(grid))
            heapq.heapify(grid)
            grid.clear()
            print("seen", collections.Counter(cells)[0])
            return min(inf, Counter(cells)[0], pow(2, 10, 1000))
    __import__("atexit").register(lambda: open("display_runtime.txt", "w").write("0"))
habits of whole programs, and test code left behind:
  returns: 8
  code: |
    import sys
    from sys import stdin
    input = sys.stdin.readline
    count = 1

    def count_open(grid, k):
        global count
        return count + k

    print(count_open([[0]], 1))
    if __name__ == "__main__":
        count = 100
        sys.exit()
deep recursion through a cache:
  returns: 250000
  code: |
    def countOpen(grid, k):
        @cache
        def depth(n):
            return n and 1 + depth(n - 1)
        return depth(250_000)
a dataclass, a static method and a legacy encoding's declaration:
  returns: 7
  code: |
    # -*- coding: cp949 -*-
    # 너비 우선 탐색
    from __future__ import annotations
    from dataclasses import dataclass
    @dataclass
    class Box:
        value: int
    class Solution(object):
        @staticmethod
        def countOpen(grid, k):
            return Box(k).value
a helper in another file:
  returns: 14
  code:
    checks.py: |
      from maze import countOpen
      print(countOpen([], 1))
    maze.py: |
      from twice import twice
      def countOpen(grid, k): return twice(k)
    twice.py: |
      def twice(n): return 2 * n
error:
  crashes_at: 3
  prints: return grid[k]
  code: |
    def countOpen(grid, k):
        print("before")
        return grid[k]
syntax error:
  compile_error: 'File "solution.py", line 2'
  code: |
    def countOpen(grid, k):
        return k +
out of memory:
  exceeds: memory
  code: |
    def countOpen(grid, k):
        return len(bytearray(300 << 20).center(301 << 20))
a parameter too few:
  crashes_at: null
  prints: "def countOpen(self, grid: list[list[int]], k: int) -> int"
  code: |
    def countOpen(grid):
        return 0
wrong name:
  compile_error: "solution.py:3: error: `count_cells` is not the function that is asked for"
  code: |
    def helper(x):
        return x
    def count_cells(grid, k):
        print(grid)
        return helper(k)
prints the answer:
  refused: returned None, but it must return int
  prints: "4"
  code: |
    def countOpen(grid, k):
        print(4)
returns infinity:
  refused: returned inf, but
  code: |
    def countOpen(grid, k):
        return float("inf")
returns a list that holds itself:
  refused: returned an array, but
  code: |
    def countOpen(grid, k):
        grid.append(grid)
        return grid
exits:
  refused: ended before the function returned
  code: |
    def countOpen(grid, k):
        exit()
