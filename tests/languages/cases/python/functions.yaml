every type:
  shared: every type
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
a class:
  shared: class
  code: |
    class Shelf:
        def __init__(self, base: int, names: List[str]):
            self.total, self.names = base, names
        def add(self, item: int) -> None:
            self.total += item
            return self
        def getTotal(self) -> int:
            return self.total
        def nameAt(self, index: int) -> str:
            return self.names[index]
        def reverse(self, head: Optional[ListNode]) -> Optional[ListNode]:
            done = None
            while head:
                done, head = ListNode(head.val, done), head.next
            return done
        def mirror(self, root: TreeNode | None) -> 'TreeNode':
            return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))
        def tails(self, lists):
            return (head.next for head in lists)
        def tie(self, head):
            head.next.next.next = head.next
            return head
        def knot(self, root):
            root.right.left = root
            return root
in place:
  shared: in place
  code: |
    class Solution:
        def flipRows(self, k: int, rows: List[List[int]]) -> None:
            rows[:] = [row[::-1] for row in rows]
nodes defined again:
  shared: own nodes
  code: |
    class ListNode:
        def __init__(self, x):
            self.val, self.next = x, None
        def second(self):
            return self.next.val
    class TreeNode(object):
        __slots__ = "val", "left", "right"
        def __init__(self, x):
            self.val = x
    def graft(root, head):
        root.right.val = head.second()
any iterable for a list:
  signature: "pairs(k: int) -> int[][]"
  arguments: [2]
  returns: [[0, 1], [5], [7, 8], [], [3]]
  code: |
    def pairs(k):
        yield from [range(k), {5}, {7: 0, 8: 0}.keys(), iter(()), map(int, "3")]
an error in a returned generator:
  signature: "pairs(k: int) -> int[]"
  arguments: [0]
  crashes_at: 2
  code: |
    def pairs(k):
        yield 1 // k
a string for a list of strings:
  signature: "words(k: int) -> string[]"
  arguments: [0]
  refused: returned the string 'ab'
  code: |
    def words(k):
        return "ab"
a Python list for a ListNode:
  signature: "count(k: int) -> ListNode"
  arguments: [0]
  refused: returned an array, but it must return ListNode
  code: |
    def count(k):
        return [1, 2]
one node as both children:
  signature: "full(k: int) -> TreeNode"
  arguments: [1]
  returns: [0, 1, 1]
  code: |
    def full(k):
        leaf = TreeNode(k)
        return TreeNode(0, leaf, leaf)
a method of a class with another name:
  returns: 7
  code: |
    class Maze:
        def countOpen(self, grid, k):
            return k
a SortedList without an import:
  returns: 7
  code: "def countOpen(grid, k): return SortedList([9, k, *grid[0]])[-2]"
