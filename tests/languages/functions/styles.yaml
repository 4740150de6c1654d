# By language, then by how it must be judged. The function asked for is solution(maps).
python:
  program:
    helper of the same name: |
      def solution(maps): return 0
      n, m = map(int, input().split())
      print(solution([input().split() for _ in range(n)]))
    reads in a main: |
      import sys
      input = sys.stdin.readline
      class Solution:
          def solution(self, maps): return 0
      def read(): return input()
      def main(): print(Solution().solution(read()))
      if __name__ == "__main__": main()
    solution is its main: |
      def solution():
          print(len(open(0).read()))
      solution()
    started in a thread: |
      import sys, threading
      def solution(maps): return 0
      def main(): sys.stdout.write(str(solution(sys.stdin.read())))
      threading.Thread(target=main).start()
    started by a decorator: |
      def solution(maps): return 0
      @lambda f: f()
      def main(): print(solution(input()))
    reads in an f-string: |
      def solution(maps): return 0
      print(f"{solution(input())}")
    reads through an alias: |
      def solution(maps): return 0
      I = input
      print(solution(I()))
    reads through a renamed import: |
      from sys import stdin as source
      def solution(maps): return 0
      print(solution(source.read()))
    reads the device: |
      def solution(maps): return 0
      print(solution(open('/dev/stdin').read()))
    reads the descriptor: |
      import os
      def solution(maps): return 0
      os.write(1, b"%d" % solution(os.read(0, 99)))
    reads after a quote in a comment: |
      def solution(maps): return "#"  # it's so
      print(solution(input()))  # isn't it
    the function is only in a comment and a string: |
      # def solution(maps):
      """
      def solution(maps):
      """
      print(-1)
    a variable of that name: |
      solution = -1
      print(solution)
    neither reads nor prints: |
      def descend(n): descend(n + 1)
      descend(0)
    empty: ""
  function:
    free: "def solution(maps):\r\n\treturn 0\r\n"
    with a byte-order mark: "\uFEFFdef solution(maps): return 0"
    a lambda: "solution = lambda maps: 0"
    a test left behind: |
      def solution(maps): return 0
      input = [[1, 0]]
      print(solution(input))
    input only in comments and strings: |
      def solution(maps):
          """Do not call input() or sys.stdin."""
          print("input()", f"input() {maps}")  # input()
    an alias that is never used: |
      from sys import stdin, setrecursionlimit
      read = stdin.readline
      input = lambda: stdin.readline().rstrip()
      def solution(maps): return 0
      print(solution([[1]]))
    a main that nothing calls: |
      def solution(maps): return 0
      def read_maze(): return input()
      def main(): print(solution(read_maze()))
      # main()
    a helper whose name ends in input: |
      def check_input(maps): return 0
      def solution(maps): return check_input(maps)
      print(solution([]))
  misnamed:
    free: |
      import sys
      sys.setrecursionlimit(10**6)
      def solve(maps):
          print(maps)
          return solve(maps)
    in the class, with a test left behind: |
      class Solution:
          def solve(self, maps): return 0
      print(Solution().solve([]))
c:
  program:
    helper of the same name: |
      int solution(int n) { return n; }
      int main() { int n; scanf("%d", &n); return solution(n); }
    reads after a quoted quote: |
      int solution(int n) { return '"'; } int main() { solution(getchar()); puts("//"); }
    reads the descriptor: |
      int solution(int n) { return n; }
      main() { char b[9]; solution(read(0, b, 9)); }
    reads only at the judge: |
      int solution(int n) { return n; }
      int main() {
      #ifdef LOCAL
          int n = 1;
      #else
          int n = getchar();
      #endif
      }
    reads nothing: |
      int twice(int n) { return 2 * n; }
      int main() { puts("-1"); }
  function:
    a test left behind: |
      int solution(int** maps, size_t rows, size_t cols) { return 0; }
      int main() { /* scanf("%d", &n); */ puts("scanf"); }
    a main that is not compiled: |
      int solution(int** maps, size_t rows, size_t cols) { return 0; }
      #ifdef LOCAL
      int main() { getchar(); }
      #endif
    an unclosed helper: |
      int helper(int n) { if (n) { return 0; }
      int solution(int** maps, size_t rows, size_t cols) { return 0; }
cpp:
  program:
    a class and a harness that reads: |
      class Solution { public: int solution(int n) { return n % 1'000'000'007; } };
      int32_t main() { int n; std::cin >> n; }
    reads by line: |
      int solution(string maps) { return 0; }
      int main() { string line; getline(cin, line); }
  function:
    unties cin in a test left behind: |
      using std::cin;
      int solution(vector<vector<int>> maps) { puts(R"(" cin >> n)"); }
      int main() { cin.tie(nullptr)->sync_with_stdio(false); }
    defined outside its class: |
      struct Solution { int solution(vector<vector<int>>& maps); };
      int Solution::solution(vector<vector<int>>& maps) { return 0; }
  misnamed:
    in the class: |
      class Solution { public: int solve(vector<vector<int>>& maps) { return 0; } };
java:
  program:
    a class named Solution that reads: |
      public class Solution {
          static int solution(int n) { return n; }
          public static void main(String[] args) { new Scanner(System.in); }
      }
    reads by a static import: |
      import static java.lang.System.*;
      class Main { int solution(int n) { return n; } public static void main(String[] args) { in.read(); } }
    reads nothing: |
      public class Solution {
          static int twice(int n) { return n; }
          public static void main(String[] args) { System.out.println(-1); }
      }
  function:
    prints by a static import: |
      import static java.lang.System.*;
      class Main { int solution(int n) { return n; } public static void main(String[] args) { out.println(); } }
    a scanner but no main: |
      class Solution { Scanner in = new Scanner(System.in); public int solution(int[][] maps) { return 0; } }
  misnamed:
    in the class: |
      class Solution { public int solve(int[][] maps) { return 0; } }
javascript:
  program:
    helper of the same name: |
      const input = require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt");
      function solution(maps) { return 0; }
      console.log(solution(input));
    by line: |
      const solution = (maps) => 0
      require("readline").createInterface({ input: process.stdin }).on("close", () => console.log(solution()))
    called on the spot: |
      function solution(maps) { return /["'`]/.test(maps); }
      const done = function () { console.log(solution(fs.readFileSync(0))); }();
    reads in a template: |
      function solution(maps) { return 0; }
      function main() { console.log(`${solution(fs.readFileSync(0))}`); }
      if (require.main === module) { main(); }
  function:
    a test left behind: |
      const fs = require("fs");
      function solution(maps) { return 0; }
      console.log(solution([[1]]), `stdin`);
    exported: "exports.solution = function (maps) { return 0; };"
    wrapped: "const solution = memoised((maps) => 0);"
rust:
  program:
    a harness that reads: |
      fn solution<'a>(maps: &'a str) -> i32 { 0 }
      fn main() { std::io::stdin().lines(); }
  function:
    reading is in a nested comment: |
      fn solution(maps: Vec<Vec<i32>>) -> i32 { 0 }
      fn main() { /* /* old */ std::io::stdin().lines(); */ }
swift:
  program:
    reads in an interpolation: |
      func solution(_ maps: String) -> Int { 0 }
      print("\(solution(readLine()!))")
    starts at @main: |
      @main struct Solution {
          static func solution(_ maps: String) -> Int { 0 }
          static func main() { print(solution(readLine()!)) }
      }
  function:
    a test left behind: |
      import Foundation
      func solution(_ maps:[[Int]]) -> Int { 0 }
      print("readLine()", solution([[1]]))
