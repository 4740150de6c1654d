every type:
  shared: every type
  exhaustive: true
  code: |
    namespace Practice;
    public class Solution {
        static IList<IList<string>> Describe(int a, long b, double c, bool d, char e, string f, long[] g,
                bool[] h, IList<string> i, char[,] j, IList<IList<int>> k, double[] l, string[][] m, List<char> n) {
            string first = $"{a} {b} {(int) (c * 10)} {(d ? 1 : 0)}";
            string second = $"{g[1]} {(h[1] ? 1 : 0)} {k[0].Count} {k[1][1]} {(int) (l[1] * 4)}";
            return new List<IList<string>> {
                new[] { first, $"{e}", f }, new List<string>(), new[] { second, i[0], i[1], $"{j[1, 1]}{n[1]}", m[1][1] },
            };
        }
    }
LeetCode, without usings, and with try-out statements:
  exhaustive: true
  returns: 250007
  prints: queued 1
  code: |
    Console.WriteLine(new Solution().CountOpen(null, 1));

    public class Solution {
        public int CountOpen(int[][] grid, int k, int start = 250000) {
            var queue = new PriorityQueue<int, int>();
            queue.Enqueue(k, grid.Sum(row => row.Length));
            Console.WriteLine(new StringBuilder("queued ").Append(queue.Count));
            return CountOpen(start) + queue.Dequeue();
        }
        private int CountOpen(int n) => n == 0 ? 0 : 1 + CountOpen(n - 1);
    }
error, with a Main left behind:
  exhaustive: true
  crashes_at: 3
  prints: IndexOutOfRangeException
  code: |
    public class Solution {
        public int CountOpen(int[][] grid, int k) {
            return grid[k][0];
        }
        static void Main() { }
    }
a compile error:
  exhaustive: true
  compile_error: "solution.cs(2,57): error CS0103"
  code: |
    public class Solution {
        public int CountOpen(int[][] grid, int k) { return (missing); }
    }
wrong parameter type:
  exhaustive: true
  crashes_at: null
  prints: public int CountOpen(int[][] grid, int k)
  code: "public class Solution { public int CountOpen(char[][] grid, int k) => 0; }"
wrong return type:
  exhaustive: true
  refused: returned the string '4', but it must return int
  code: "public class Solution { public string countOpen(int[][] grid, int k) => \"4\"; }"
a class:
  shared: class
  code: |
    public class Shelf {
        private long total;
        private readonly IList<string> names;
        public Shelf(int start, IList<string> names) { total = start; this.names = names; }
        public void Add(int item) => total += item;
        public long GetTotal() => total;
        public string NameAt(int index) => names[index];
        public ListNode Reverse(ListNode head) {
            ListNode done = null;
            for (; head != null; head = head.next) done = new ListNode(head.val, done);
            return done;
        }
        public TreeNode Mirror(TreeNode root) => root == null ? null : new TreeNode(root.val, Mirror(root.right), Mirror(root.left));
        public IEnumerable<ListNode> Tails(ListNode[] lists) => lists.Select(head => head.next);
        public ListNode Tie(ListNode head) { head.next.next.next = head.next; return head; }
        public TreeNode Knot(TreeNode root) { root.right.left = root; return root; }
    }
in place:
  shared: in place
  code: "public class Solution { public void FlipRows(int k, int[][] rows) { foreach (var row in rows) Array.Reverse(row); } }"
nodes defined again:
  shared: own nodes
  code: |
    public class ListNode { public int Val { get; set; } public ListNode Next { get; set; } }
    public class Solution {
        public class TreeNode { public int val; public TreeNode left, right; public TreeNode(int x) { val = x; } }
        public void Graft(TreeNode root, ListNode head) { root.right.val = head.Next.Val; }
    }
