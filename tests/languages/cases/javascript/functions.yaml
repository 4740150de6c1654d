every type:
  shared: every type
  code: |
    export const describe = (a, b, c, d, e, f, g, h, i, j, k, l, m, n) => [
      [`${a} ${b} ${c * 10} ${+d}`, e, f],
      [],
      [`${g[1]} ${+h[1]} ${k[0].length} ${k[1][1]} ${l[1] * 4}`, ...i, j[1][1] + n[1], m[1][1]],
    ];
LeetCode, with its queues:
  signature: "ordered(items: int[]) -> int[][]"
  arguments: [[3, 9, -1, 4, 4, 0, 7]]
  returns: [[3, 9, -1, 4, 4, 0, 7], [-1, 0, 3, 4, 4, 7, 9], [9, 7, 4, 4, 3, 0, -1], [9, 7, 4, 4, 3, 0, -1]]
  prints: size 7
  code: |
    /** @param {number[]} items */
    var ordered = function(items) {
        const queues = [new Queue(), new MinPriorityQueue(), new MaxPriorityQueue(), new PriorityQueue((a, b) => b - a)];
        for (item of items) queues.forEach((queue) => queue.enqueue(item));
        console.log("size", queues[0].size());
        return queues.map((queue) => Int32Array.from(items, () => queue.dequeue()));
    };
    process.on("exit", () => require("fs").writeFileSync("display_runtime.txt", "0"));
LeetCode, with its older queues:
  signature: "ordered(items: int[]) -> int[][]"
  arguments: [[3, 9, -1]]
  returns: [[-1, 3, 9], [1, 0, 2], [9, 3, -1], [9, 3, -1], [-1, 9]]
  code: |
    var ordered = function(items) {
        const plain = new MinPriorityQueue(), given = new MaxPriorityQueue();
        const keyed = new MaxPriorityQueue({ priority: (pair) => pair[0] });
        const compared = new PriorityQueue({ compare: (a, b) => b - a });
        items.forEach((item, at) => { plain.enqueue(item); given.enqueue(at, item); keyed.enqueue([item]); compared.enqueue(item); });
        const ends = [plain.front().element, plain.back().priority];
        return [
            items.map(() => plain.dequeue().element), items.map(() => given.dequeue().element),
            items.map(() => keyed.dequeue().priority), items.map(() => compared.dequeue()), ends,
        ];
    };
a class, its own Queue, deep recursion and test code left behind:
  returns: 250007
  code: |
    "use strict";
    const fs = require("fs");
    class Queue { constructor() { this.own = 7; } }
    class Solution {
      depth(n) { return n && 1 + this.depth(n - 1); }
      countOpen(grid, k) { return this.depth(250000) + new Queue().own; }
    }
    process.stdout.write(`${new Solution().depth(3)}`);
    if (require.main === module) process.exit(1);
    // no line end after this comment
error:
  crashes_at: 2
  prints: TypeError
  code: |
    function countOpen(grid, k) {
      return grid[k][0];
    }
syntax error:
  compile_error: "solution.js:2"
  code: |
    function countOpen(grid, k) {
      return k +;
    }
returns nothing:
  refused: returned undefined, but it must return int
  code: |
    function countOpen(grid, k) {}
wrong name:
  compile_error: "solution.js:1: error: `countopen` is not the function"
  code: |
    var countopen = function(grid, k) { console.log(k); return 0; };
a class:
  shared: class
  code: |
    var Shelf = function(base, names) { this.total = base; this.names = names; };
    Shelf.prototype.add = function(item) { this.total += item; };
    Shelf.prototype.getTotal = function() { return this.total; };
    Shelf.prototype.nameAt = function(index) { return this.names[index]; };
    Shelf.prototype.reverse = function(head) {
        let done = null;
        for (; head; head = head.next) done = new ListNode(head.val, done);
        return done;
    };
    Shelf.prototype.mirror = function(root) {
        return root && { val: root.val, left: this.mirror(root.right), right: this.mirror(root.left) };
    };
    Shelf.prototype.tails = (lists) => lists.map((head) => head.next);
    Shelf.prototype.tie = function(head) { head.next.next.next = head.next; return head; };
    Shelf.prototype.knot = function(root) { root.right.left = root; return root; };
in place:
  shared: in place
  code: |
    var flipRows = function(k, rows) { rows.forEach((row) => row.reverse()); };
nodes defined again:
  shared: own nodes
  code: |
    class ListNode { constructor(val) { this.val = val; } second() { return this.next.val; } }
    function TreeNode(val) { this.val = val; this.left = this.right = null; }
    const graft = (root, head) => { root.right.val = head.second(); };
a method of a class with another name:
  returns: 7
  code: |
    class Maze {
        countOpen(grid, k) { return k; }
    }
a Deque, compared with an array:
  returns: 0
  code: |
    const { Deque } = require("@datastructures-js/deque");
    function countOpen(grid, seed) {
      const deque = new Deque([1, 2]), array = [1, 2];
      const moves = [["pushBack", "push"], ["pushFront", "unshift"], ["popBack", "pop"], ["popFront", "shift"]];
      let wrong = 0;
      for (let step = 0; step < 3000; step++) {
        const roll = ((seed = (seed * 48271) % 2147483647) >> 4) % 6;
        const [ours, theirs] = moves[step < 1000 ? roll % 4 : 3 - (roll % 4)];
        const got = deque[ours](step), wanted = array[theirs](step) ?? null;
        if (ours.startsWith("pop") && got !== wanted) wrong++;
        const ends = [array[0] ?? null, array.at(-1) ?? null];
        if (`${[deque.front(), deque.back(), deque.size(), deque.toArray()]}` !== `${[...ends, array.length, array]}`) wrong++;
      }
      return wrong;
    }
lodash:
  crashes_at: 1
  prints: That package is not offered
  code: "const countOpen = (grid, k) => _.sum(grid[0]);"
a long that a number cannot hold:
  signature: "total(a: long, b: long) -> long"
  arguments: [1000000000000000001, 2]
  code: "const total = (a, b) => BigInt(a) + BigInt(b + 1);"
  returns: 1000000000000000004
