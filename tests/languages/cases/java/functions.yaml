every type:
  shared: every type
  code: |
    package org.example;
    public class Solution {
        static List<List<String>> describe(int a, long b, double c, boolean d, char e, String f, long[] g,
                boolean[] h, List<String> i, char[][] j, List<List<Integer>> k, double[] l, String[][] m, char[] n) {
            String first = a + " " + b + " " + (int) (c * 10) + " " + (d ? 1 : 0);
            String second = g[1] + " " + (h[1] ? 1 : 0) + " " + k.get(0).size() + " " + k.get(1).get(1);
            second += " " + (int) (l[1] * 4);
            return List.of(List.of(first, "" + e, f), List.of(),
                List.of(second, i.get(0), i.get(1), "" + j[1][1] + n[1], m[1][1]));
        }
    }
LeetCode, without imports, and with a main left behind:
  returns: 250007
  prints: queued 1
  code: |
    class Solution {
        public int countOpen(int[][] grid, int k) {
            Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
            queue.add(new Pair<>(k, 0));
            System.out.println("queued " + queue.size());
            new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("past System.out");
            return countOpen(250000) + queue.poll().getKey();
        }
        private int countOpen(int n) { return n == 0 ? 0 : 1 + countOpen(n - 1); }
    }
    public class Main {
        public static void main(String[] args) { System.out.println(new Solution().countOpen(null, 1)); }
    }
error:
  crashes_at: 3
  prints: ArrayIndexOutOfBoundsException
  code: |
    class Solution {
        public int countOpen(int[][] grid, int k) {
            return grid[k][0];
        }
    }
error on the line that gets the imports:
  compile_error: "solution.java:1: error: cannot find symbol\nclass Solution extends Missing {\n                       ^"
  code: |
    class Solution extends Missing {
        public int countOpen(int[][] grid, int k) { return k; }
    }
wrong parameter type:
  crashes_at: null
  prints: public int countOpen(int[][] grid, int k)
  code: |
    class Solution {
        public int countOpen(char[][] grid, int k) { return 0; }
    }
wrong return type:
  refused: returned the string '4', but it must return int
  code: |
    class Solution {
        public String countOpen(int[][] grid, int k) { return "4"; }
    }
a class:
  shared: class
  code: |
    package org.example;
    class Shelf {
        private long total;
        private final List<String> names;
        public Shelf(int base, List<String> names) { total = base; this.names = names; }
        public void add(int item) { total += item; }
        public long getTotal() { return total; }
        public String nameAt(int index) { return names.get(index); }
        public ListNode reverse(ListNode head) {
            ListNode done = null;
            for (; head != null; head = head.next) done = new ListNode(head.val, done);
            return done;
        }
        public TreeNode mirror(TreeNode root) {
            return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
        }
        public List<ListNode> tails(ListNode[] lists) {
            List<ListNode> tails = new ArrayList<>();
            for (ListNode head : lists) tails.add(head.next);
            return tails;
        }
        public ListNode tie(ListNode head) { head.next.next.next = head.next; return head; }
        public TreeNode knot(TreeNode root) { root.right.left = root; return root; }
    }
in place:
  shared: in place
  code: |
    class Solution {
        public void flipRows(int k, List<List<Integer>> rows) { rows.forEach(Collections::reverse); }
    }
nodes defined again:
  shared: own nodes
  code: |
    class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
    public class Solution {
        public class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }
        public void graft(TreeNode root, ListNode head) { root.right.val = head.next.val; }
    }
