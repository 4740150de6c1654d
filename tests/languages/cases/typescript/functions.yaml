every type:
  shared: every type
  code: |
    export function describe(a: number, b: number, c: number, d: boolean, e: string, f: string, g: number[], h: boolean[],
        i: string[], j: string[][], k: number[][], l: number[], m: string[][], n: string[]): string[][] {
      const first = [a, b, c * 10, +d].join(" "), second = [g[1], +h[1], k[0].length, k[1][1], l[1] * 4].join(" ");
      return [[first, e, f], [], [second, i[0], i[1], j[1][1] + n[1], m[1][1]]];
    }
LeetCode, with its queues, and with a try-out:
  exhaustive: true
  returns: 250007
  prints: queued 1
  code: |
    export type Cell = [number, number];
    const countOpen = (grid: number[][], k: number): number => {
      const queue = new Deque<Cell>([[k, 0]]);
      console.log("queued", queue.size());
      const down = (n: number): number => n && 1 + down(n - 1);
      return down(250000) + queue.popFront()![0];
    };
    console.log(countOpen(null.grid, 1));
    export {};
error:
  crashes_at: 6
  prints: TypeError
  code: |
    interface Unused {
      r: number;
    }
    class Solution {
      public countOpen(grid: number[][], k: number): number {
        return grid[k][0];
      }
    }
a syntax error:
  exhaustive: true
  compile_error: "solution.ts:2: error"
  code: "function countOpen(grid: number[][], k: number): number {\n  return k +;\n}"
a class:
  shared: class
  code: |
    class Shelf {
      constructor(private total: number, private readonly names: string[]) {}
      add(item: number): void { this.total += item; }
      getTotal(): number { return this.total; }
      nameAt(index: number): string { return this.names[index]; }
      reverse(head: ListNode | null): ListNode | null {
        let done: ListNode | null = null;
        for (; head; head = head.next) done = new ListNode(head.val, done);
        return done;
      }
      mirror(root: TreeNode | null): TreeNode | null { return root && new TreeNode(root.val, this.mirror(root.right), this.mirror(root.left)); }
      tails(lists: Array<ListNode | null>) { return lists.map((head) => head!.next); }
      tie(head: ListNode) { head.next.next.next = head.next; return head; }
      knot(root: TreeNode) { root.right.left = root; return root; }
    }
in place:
  shared: in place
  code: "function flipRows(k: number, rows: number[][]): void { rows.forEach((row) => row.reverse()); }"
nodes defined again:
  shared: own nodes
  code: |
    class ListNode { next: ListNode | null = null; constructor(public val: number) {} }
    export class TreeNode { val: number; left?: TreeNode; right?: TreeNode; constructor(val: number) { this.val = val; } }
    function graft(root: TreeNode, head: ListNode): void { root.right!.val = head.next!.val; }
