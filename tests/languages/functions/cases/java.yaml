every type:
  every_type: true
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
