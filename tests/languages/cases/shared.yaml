# The problems that every language solves in its functions.yaml, with `shared: <name>`.

every type:  # every scalar at every depth goes in, and the function describes what arrived
  signature: >-
    describe(a: int, b: long, c: double, d: bool, e: char, f: string, g: long[], h: bool[], i: string[],
    j: char[][], k: int[][], l: double[], m: string[][], n: char[]) -> string[][]
  arguments:
    [-2147483648, 4503599627370497, 0.5, true, '"', "é \\\n", [1, -1099511627776], [true, false],
     ["", two words], [["+", "."], [" ", x]], [[], [1, -2]], [1.5, 2.25], [[p], [q, r]], ["y", z]]
  returns:
    - ["-2147483648 4503599627370497 5 1", '"', "é \\\n"]
    - []
    - ["-1099511627776 0 0 -2 9", "", two words, xz, r]

in place:  # reverse each row
  signature: "flipRows(k: int, rows: int[][]) -> void"
  arguments: [0, [[1, 2, 3], [], [4, 5]]]
  returns: [[3, 2, 1], [], [5, 4]]

own nodes:  # define both kinds of node again, and copy the list's second value to the root's right child
  signature: "graft(root: TreeNode, head: ListNode) -> void"
  result: root
  arguments: [[1, null, 2, 3], [7, 8, 9]]
  returns: [1, null, 8, 3]

class:
  class:
    - "Shelf(base: int, names: string[])"
    - "add(item: int) -> void"
    - "getTotal() -> long"
    - "nameAt(index: int) -> string"
    - "reverse(head: ListNode) -> ListNode"
    - "mirror(root: TreeNode) -> TreeNode"
    - "tails(lists: ListNode[]) -> ListNode[]"  # each list without its first node
    - "tie(head: ListNode) -> ListNode"  # links the third node back to the second
    - "knot(root: TreeNode) -> TreeNode"  # makes the root the left child of its right child
  calls: >-
    Shelf(5, ["", " a  b "]), getTotal(), add(2147483647), getTotal(), nameAt(0), nameAt(1),
    reverse([]), reverse([1, 2, -3]), mirror([]), mirror([1, 2, 3, null, 4, 5, null, 6]), tails([[1], [2, 3]])
  results:
    [null, 5, null, 2147483652, "", " a  b ",
     [], [-3, 2, 1], [], [1, 3, 2, null, 5, 4, null, null, null, null, 6], [[], [3]]]
