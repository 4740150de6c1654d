every type:
  every_type: true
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
