# Wrong solutions for natural_bugs.py. A model wrote them, and each cause before anything was run.
# Each entry is a program and its bugs. A bug is a cause, then pairs of texts: replace the first by the second.
# A bug without pairs is the program as it stands: its whole approach is wrong.

- problem: maze-shortest-path
  file: bfs.py
  code: |
    from collections import deque

    n, m = map(int, input().split())
    maze = [list(map(int, input().split())) for _ in range(n)]
    dist = [[-1] * m for _ in range(n)]
    dist[0][0] = 0
    todo = deque([(0, 0)])
    while todo:
        x, y = todo.popleft()
        for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and maze[nx][ny] == 0 and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                todo.append((nx, ny))
    print(dist[n - 1][m - 1])
  bugs:
    strings: [The cells stay strings and are compared with a number, "list(map(int, input().split())) for", "input().split() for"]
    square: [The column is checked against the number of rows, "ny < m", "ny < n"]
    cells: [It counts cells and not moves, "dist[0][0] = 0", "dist[0][0] = 1"]
    direction: [One direction is written twice and left is missing, "(0, 1), (0, -1)", "(0, 1), (-1, 0)"]
    order: [The cell is read before the bounds are checked, "0 <= nx < n and 0 <= ny < m and maze[nx][ny] == 0", "maze[nx][ny] == 0 and 0 <= nx < n and 0 <= ny < m"]
    debug: [A debugging print was left in, "    x, y = todo.popleft()\n", "    x, y = todo.popleft()\n    print(x, y)\n"]

- problem: grid-markers
  file: levels.py
  code: |
    from collections import deque


    def shortestPath(grid):
        rows, cols = len(grid), len(grid[0])
        for i in range(rows):
            for j in range(cols):
                if grid[i][j] == 2:
                    start = (i, j)
        queue = deque([start])
        seen = {start}
        steps = 0
        while queue:
            for _ in range(len(queue)):
                r, c = queue.popleft()
                if grid[r][c] == 3:
                    return steps
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if a < 0 or b < 0 or a >= rows or b >= cols:
                        continue
                    if grid[a][b] != 1 and (a, b) not in seen:
                        seen.add((a, b))
                        queue.append((a, b))
            steps += 1
        return -1
  bugs:
    per-cell: [The steps grow with each cell and not with each level, "        steps += 1", "            steps += 1"]
    list: [The visited cells are in a list and it is too slow, "seen = {start}", "seen = [start]", "seen.add", "seen.append"]
    break: [It breaks at the first neighbour outside the grid, "continue", "break"]
    none: [It returns nothing when there is no route, "    return -1\n", ""]
    late-mark: [Cells are marked when they leave the queue and so enter it many times, "                    seen.add((a, b))\n", "", "queue.popleft()\n", "queue.popleft()\n            seen.add((r, c))\n"]

- problem: maze-shortest-path
  file: dfs.py
  code: |
    import sys
    sys.setrecursionlimit(10**6)


    def shortestPath(grid):
        n, m = len(grid), len(grid[0])
        visited = set()

        def go(i, j):
            if i < 0 or j < 0 or i >= n or j >= m or grid[i][j] == 1 or (i, j) in visited:
                return float("inf")
            if (i, j) == (n - 1, m - 1):
                return 0
            visited.add((i, j))
            return 1 + min(go(i + 1, j), go(i, j + 1), go(i - 1, j), go(i, j - 1))

        best = go(0, 0)
        return -1 if best == float("inf") else best
  bugs:
    approach: [A depth-first search that visits each cell once does not find a shortest route]

- problem: weighted-terrain
  file: dijkstra.py
  code: |
    import heapq

    COST = {".": 1, "S": 1, "E": 1, ":": 2, "~": 5, "^": 9}


    def cheapestRoute(grid):
        h, w = len(grid), len(grid[0])
        sr, sc = next((r, row.index("S")) for r, row in enumerate(grid) if "S" in row)
        best = {(sr, sc): 0}
        heap = [(0, sr, sc)]
        while heap:
            d, r, c = heapq.heappop(heap)
            if grid[r][c] == "E":
                return d
            if d > best[r, c]:
                continue
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < h and 0 <= nc < w and grid[nr][nc] != "#":
                    total = d + COST[grid[nr][nc]]
                    if total < best.get((nr, nc), 10**9):
                        best[nr, nc] = total
                        heapq.heappush(heap, (total, nr, nc))
        return -1
  bugs:
    tuple-order: [The heap is ordered by position and not by cost, "(0, sr, sc)", "(sr, sc, 0)", "d, r, c =", "r, c, d =", "(total, nr, nc))", "(nr, nc, total))"]
    key: [The table of costs lacks the goal, ' "E": 1,', ""]
    append: [It appends to the heap instead of pushing, "heapq.heappush(heap, (total, nr, nc))", "heap.append((total, nr, nc))"]

- problem: break-walls
  file: states.py
  code: |
    from collections import deque


    class Solution:
        def shortestPath(self, grid, k):
            n, m = len(grid), len(grid[0])
            q = deque([(0, 0, k, 0)])
            seen = {(0, 0, k)}
            while q:
                i, j, left, d = q.popleft()
                if i == n - 1 and j == m - 1:
                    return d
                for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    x, y = i + di, j + dj
                    if 0 <= x < n and 0 <= y < m:
                        rest = left - grid[x][y]
                        if rest >= 0 and (x, y, rest) not in seen:
                            seen.add((x, y, rest))
                            q.append((x, y, rest, d + 1))
            return -1
  bugs:
    state: [The visited state leaves out the breaks that are left, "{(0, 0, k)}", "{(0, 0)}", "(x, y, rest) not", "(x, y) not", "add((x, y, rest))", "add((x, y))"]
    shared: [A break for one neighbour is charged to the next neighbours too, "rest = left - grid[x][y]", "left -= grid[x][y]", "rest", "left"]

- problem: number-of-islands
  file: sink.py
  code: |
    class Solution:
        def numIslands(self, grid):
            count = 0
            for i in range(len(grid)):
                for j in range(len(grid[0])):
                    if grid[i][j] == "1":
                        self.sink(grid, i, j)
                        count += 1
            return count

        def sink(self, grid, i, j):
            stack = [(i, j)]
            while stack:
                r, c = stack.pop()
                if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] != "1":
                    continue
                grid[r][c] = "0"
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
  bugs:
    number: [It compares a character with the number 1, 'grid[i][j] == "1"', "grid[i][j] == 1"]
    compare: [It compares where it should assign and so never ends, 'grid[r][c] = "0"', 'grid[r][c] == "0"']
    two-ways: [The fill goes only down and right, "[(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]", "[(r + 1, c), (r, c + 1)]"]
    negative: [Negative indexes are not refused and wrap around, "r < 0 or c < 0 or ", ""]

- problem: rotting-oranges
  file: minutes.py
  code: |
    def orangesRotting(grid):
        rotten = []
        fresh = 0
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell == 2:
                    rotten.append((r, c))
                elif cell == 1:
                    fresh += 1
        minutes = 0
        while rotten and fresh > 0:
            new = []
            for r, c in rotten:
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == 1:
                        grid[y][x] = 2
                        fresh -= 1
                        new.append((y, x))
            rotten = new
            minutes += 1
        return minutes if fresh == 0 else -1
  bugs:
    last-round: [It counts the last round in which nothing rots, "while rotten and fresh > 0", "while rotten"]
    one-source: [Only the last rotten orange is a source, "rotten.append((r, c))", "rotten = [(r, c)]"]
    leftover: [It never checks for oranges that stay fresh, " if fresh == 0 else -1", ""]

- problem: spiral-order
  file: layers.py
  code: |
    def spiralOrder(matrix):
        out = []
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            for j in range(left, right + 1):
                out.append(matrix[top][j])
            top += 1
            for i in range(top, bottom + 1):
                out.append(matrix[i][right])
            right -= 1
            if top > bottom or left > right:
                break
            for j in range(right, left - 1, -1):
                out.append(matrix[bottom][j])
            bottom -= 1
            for i in range(bottom, top - 1, -1):
                out.append(matrix[i][left])
            left += 1
        return out
  bugs:
    guard: [A last single row or column is read twice, "        if top > bottom or left > right:\n            break\n", ""]
    step: [A falling range has no step and is empty, "range(bottom, top - 1, -1)", "range(bottom, top - 1)"]

- problem: minimum-path-sum
  file: table.py
  code: |
    def minPathSum(grid):
        m, n = len(grid), len(grid[0])
        dp = [[0] * n for _ in range(m)]
        dp[0][0] = grid[0][0]
        for j in range(1, n):
            dp[0][j] = dp[0][j - 1] + grid[0][j]
        for i in range(1, m):
            dp[i][0] = dp[i - 1][0] + grid[i][0]
        for i in range(1, m):
            for j in range(1, n):
                dp[i][j] = grid[i][j] + min(dp[i - 1][j], dp[i][j - 1])
        return dp[-1][-1]
  bugs:
    rows: [All rows of the table are one list, "[[0] * n for _ in range(m)]", "[[0] * n] * m"]
    first-column: [The first column is not summed up, "dp[i - 1][0] + grid[i][0]", "grid[i][0]"]

- problem: minimum-path-sum
  file: greedy.py
  code: |
    def minPathSum(grid):
        i = j = 0
        total = grid[0][0]
        while (i, j) != (len(grid) - 1, len(grid[0]) - 1):
            if i == len(grid) - 1:
                j += 1
            elif j == len(grid[0]) - 1 or grid[i + 1][j] < grid[i][j + 1]:
                i += 1
            else:
                j += 1
            total += grid[i][j]
        return total
  bugs:
    approach: [It always takes the cheaper next step]

- problem: word-search
  file: trace.py
  code: |
    def exist(board, word):
        used = set()

        def trace(r, c, k):
            if k == len(word):
                return True
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return False
            if (r, c) in used or board[r][c] != word[k]:
                return False
            used.add((r, c))
            found = trace(r + 1, c, k + 1) or trace(r - 1, c, k + 1) or trace(r, c + 1, k + 1) or trace(r, c - 1, k + 1)
            used.remove((r, c))
            return found

        for r in range(len(board)):
            for c in range(len(board[0])):
                if trace(r, c, 0):
                    return True
        return False
  bugs:
    no-undo: [A cell stays used after the search leaves it, "        used.remove((r, c))\n", ""]
    first-start: [It gives up after the first cell with the right letter, "if trace(r, c, 0):\n                return True", "if board[r][c] == word[0]:\n                return trace(r, c, 0)"]

- problem: grid-markers
  file: Main.java
  code: |
    import java.util.*;

    public class Main {
        public static void main(String[] args) throws Exception {
            java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in));
            in.nextToken();
            int n = (int) in.nval;
            in.nextToken();
            int m = (int) in.nval;
            int[][] g = new int[n][m];
            boolean[][] seen = new boolean[n][m];
            Deque<int[]> q = new ArrayDeque<>();
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    in.nextToken();
                    g[i][j] = (int) in.nval;
                    if (g[i][j] == 2) {
                        q.add(new int[] {i, j, 0});
                        seen[i][j] = true;
                    }
                }
            int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
            while (!q.isEmpty()) {
                int[] cur = q.poll();
                if (g[cur[0]][cur[1]] == 3) {
                    System.out.println(cur[2]);
                    return;
                }
                for (int d = 0; d < 4; d++) {
                    int x = cur[0] + dx[d], y = cur[1] + dy[d];
                    if (x < 0 || y < 0 || x >= n || y >= m || seen[x][y]) continue;
                    if (g[x][y] != 1) {
                        seen[x][y] = true;
                        q.add(new int[] {x, y, cur[2] + 1});
                    }
                }
            }
            System.out.println(-1);
        }
    }
  bugs:
    goal-wall: [It enters only cells that are 0 and so never the goal, "g[x][y] != 1", "g[x][y] == 0"]
    push: [It pushes on the front of the deque and so searches depth first, "q.add(new int[] {x", "q.push(new int[] {x"]
    bound: [The bounds check lets the row n through, "x >= n", "x > n"]
    no-return: [It goes on after the answer and prints -1 as well, "return;", "break;"]

- problem: rotting-oranges
  file: Solution.java
  code: |
    import java.util.*;

    class Solution {
        public int orangesRotting(int[][] grid) {
            Queue<int[]> queue = new LinkedList<>();
            int fresh = 0, time = 0;
            for (int i = 0; i < grid.length; i++)
                for (int j = 0; j < grid[0].length; j++) {
                    if (grid[i][j] == 2) queue.offer(new int[] {i, j});
                    if (grid[i][j] == 1) fresh++;
                }
            if (fresh == 0) return 0;
            int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
            while (!queue.isEmpty()) {
                int size = queue.size();
                for (int k = 0; k < size; k++) {
                    int[] p = queue.poll();
                    for (int[] d : dirs) {
                        int r = p[0] + d[0], c = p[1] + d[1];
                        if (r >= 0 && c >= 0 && r < grid.length && c < grid[0].length && grid[r][c] == 1) {
                            grid[r][c] = 2;
                            fresh--;
                            queue.offer(new int[] {r, c});
                        }
                    }
                }
                time++;
            }
            return fresh == 0 ? time - 1 : -1;
        }
    }
  bugs:
    size: [The size of the queue changes while a level is read, "            int size = queue.size();\n", "", "k < size", "k < queue.size()"]
    empty: [It has no case for a crate without oranges, "        if (fresh == 0) return 0;\n", ""]
    extra-minute: [It counts one minute too many, "time - 1", "time"]

- problem: flood-fill
  file: Solution.java
  code: |
    class Solution {
        public int[][] floodFill(int[][] image, int sr, int sc, int color) {
            if (image[sr][sc] == color) return image;
            fill(image, sr, sc, image[sr][sc], color);
            return image;
        }

        void fill(int[][] image, int r, int c, int old, int color) {
            if (r < 0 || c < 0 || r >= image.length || c >= image[0].length || image[r][c] != old) return;
            image[r][c] = color;
            fill(image, r + 1, c, old, color);
            fill(image, r - 1, c, old, color);
            fill(image, r, c + 1, old, color);
            fill(image, r, c - 1, old, color);
        }
    }
  bugs:
    same-colour: [The recursion never ends if the colour stays the same, "        if (image[sr][sc] == color) return image;\n", ""]
    arguments: [The old and the new colour are passed in the wrong order, "image[sr][sc], color);", "color, image[sr][sc]);"]

- problem: weighted-terrain
  file: dijkstra.cpp
  code: |
    #include <bits/stdc++.h>
    using namespace std;

    int cost(char c) {
        if (c == ':') return 2;
        if (c == '~') return 5;
        if (c == '^') return 9;
        return 1;
    }

    int main() {
        int n, m;
        cin >> n >> m;
        vector<string> g(n);
        for (auto &row : g) cin >> row;
        vector<vector<int>> dist(n, vector<int>(m, INT_MAX));
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<array<int, 3>>> pq;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'S') { dist[i][j] = 0; pq.push({0, i, j}); }
        int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
        while (!pq.empty()) {
            auto [d, r, c] = pq.top();
            pq.pop();
            if (g[r][c] == 'E') { cout << d << endl; return 0; }
            for (int k = 0; k < 4; k++) {
                int a = r + dr[k], b = c + dc[k];
                if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#') continue;
                if (d + cost(g[a][b]) < dist[a][b]) {
                    dist[a][b] = d + cost(g[a][b]);
                    pq.push({dist[a][b], a, b});
                }
            }
        }
        cout << -1 << endl;
    }
  bugs:
    max-heap: [The priority queue gives the largest cost first, "priority_queue<array<int, 3>, vector<array<int, 3>>, greater<array<int, 3>>>", "priority_queue<array<int, 3>>"]
    copy: [The rows are read into copies, "auto &row", "auto row"]
    plain-queue: [It uses a plain queue and stops at the first arrival, "priority_queue<array<int, 3>, vector<array<int, 3>>, greater<array<int, 3>>>", "queue<array<int, 3>>", "pq.top()", "pq.front()"]

- problem: number-of-islands
  file: islands.cpp
  code: |
    #include <vector>
    using namespace std;

    class Solution {
        void dfs(vector<vector<char>>& grid, int i, int j) {
            if (i < 0 || j < 0 || i >= (int)grid.size() || j >= (int)grid[0].size() || grid[i][j] == '0') return;
            grid[i][j] = '0';
            dfs(grid, i + 1, j);
            dfs(grid, i - 1, j);
            dfs(grid, i, j + 1);
            dfs(grid, i, j - 1);
        }

    public:
        int numIslands(vector<vector<char>>& grid) {
            int count = 0;
            for (int i = 0; i < (int)grid.size(); i++)
                for (int j = 0; j < (int)grid[0].size(); j++)
                    if (grid[i][j] == '1') {
                        dfs(grid, i, j);
                        count++;
                    }
            return count;
        }
    };
  bugs:
    by-value: [The grid is passed by value and so stays unmarked, "dfs(vector<vector<char>>& grid", "dfs(vector<vector<char>> grid"]
    from-one: [The counter starts at 1, "count = 0", "count = 1"]
    diagonal: [It also joins cells that touch at a corner, "        dfs(grid, i, j - 1);\n", "        dfs(grid, i, j - 1);\n        dfs(grid, i + 1, j + 1);\n        dfs(grid, i - 1, j - 1);\n        dfs(grid, i + 1, j - 1);\n        dfs(grid, i - 1, j + 1);\n"]

- problem: maze-shortest-path
  file: bfs.js
  code: |
    function shortestPath(grid) {
      const n = grid.length, m = grid[0].length;
      const seen = Array.from({ length: n }, () => new Array(m).fill(false));
      const queue = [[0, 0, 0]];
      seen[0][0] = true;
      for (let head = 0; head < queue.length; head++) {
        const [r, c, d] = queue[head];
        if (r === n - 1 && c === m - 1) return d;
        for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
          const y = r + dr, x = c + dc;
          if (y >= 0 && y < n && x >= 0 && x < m && grid[y][x] === 0 && !seen[y][x]) {
            seen[y][x] = true;
            queue.push([y, x, d + 1]);
          }
        }
      }
      return -1;
    }
  bugs:
    fill: [All rows of the visited table are one array, "Array.from({ length: n }, () => new Array(m).fill(false))", "new Array(n).fill(new Array(m).fill(false))"]
    for-in: [A for-in loop gives indexes and not directions, "] of [[", "] in [["]
    or: [It stops in the last row or the last column, "n - 1 && c", "n - 1 || c"]

- problem: minimum-path-sum
  file: memo.js
  code: |
    var minPathSum = function (grid) {
      const memo = new Map();
      function best(i, j) {
        if (i >= grid.length || j >= grid[0].length) return Infinity;
        if (i === grid.length - 1 && j === grid[0].length - 1) return grid[i][j];
        const key = i + "," + j;
        if (memo.has(key)) return memo.get(key);
        const value = grid[i][j] + Math.min(best(i + 1, j), best(i, j + 1));
        memo.set(key, value);
        return value;
      }
      return best(0, 0);
    };
  bugs:
    key: [Keys of different cells collide because they have no separator, 'i + "," + j', '"" + i + j']
    outside: [Leaving the grid costs nothing, "return Infinity", "return 0"]
    array-key: [An array as a key never matches and so nothing is remembered, 'i + "," + j', "[i, j]"]

- problem: maze-shortest-path
  file: bfs.c
  code: |
    #include <stdio.h>

    int grid[1005][1005], dist[1005][1005];
    int qr[1010025], qc[1010025];

    int main(void) {
        int n, m, head = 0, tail = 0;
        int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf("%d", &grid[i][j]);
                dist[i][j] = -1;
            }
        dist[0][0] = 0;
        qr[tail] = 0;
        qc[tail++] = 0;
        while (head < tail) {
            int r = qr[head], c = qc[head];
            head++;
            for (int k = 0; k < 4; k++) {
                int a = r + dr[k], b = c + dc[k];
                if (a < 0 || a >= n || b < 0 || b >= m) continue;
                if (grid[a][b] == 1 || dist[a][b] != -1) continue;
                dist[a][b] = dist[r][c] + 1;
                qr[tail] = a;
                qc[tail++] = b;
            }
        }
        printf("%d\n", dist[n - 1][m - 1]);
        return 0;
    }
  bugs:
    small: [The arrays are too small for the large tests, "grid[1005][1005], dist[1005][1005]", "grid[100][100], dist[100][100]"]
    assign: [It assigns where it should compare, "grid[a][b] == 1 ||", "(grid[a][b] = 1) ||"]
    address: [scanf gets a value and not an address, "&grid[i][j]", "grid[i][j]"]
    paste: [The row offset is used for the column too, "c + dc[k]", "c + dr[k]"]

- problem: minimum-path-sum
  file: table.go
  code: |
    package main

    func minPathSum(grid [][]int) int {
    	for i := 0; i < len(grid); i++ {
    		for j := 0; j < len(grid[0]); j++ {
    			if i == 0 && j == 0 {
    				continue
    			} else if i == 0 {
    				grid[i][j] += grid[i][j-1]
    			} else if j == 0 || grid[i-1][j] < grid[i][j-1] {
    				grid[i][j] += grid[i-1][j]
    			} else {
    				grid[i][j] += grid[i][j-1]
    			}
    		}
    	}
    	return grid[len(grid)-1][len(grid[0])-1]
    }
  bugs:
    larger: [It takes the larger neighbour, "[j] < grid", "[j] > grid"]
    from-one: [The loop skips the first row, "i := 0", "i := 1"]

- problem: flood-fill
  file: fill.ts
  code: |
    function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
      const old = image[sr][sc];
      if (old === color) return image;
      const stack: [number, number][] = [[sr, sc]];
      while (stack.length > 0) {
        const [r, c] = stack.pop()!;
        if (r < 0 || c < 0 || r >= image.length || c >= image[0].length) continue;
        if (image[r][c] !== old) continue;
        image[r][c] = color;
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      }
      return image;
    }
  bugs:
    edge: [The first row and column count as outside, "r < 0 || c < 0", "r <= 0 || c <= 0"]
    reread: [It compares with the start pixel after painting it, "!== old", "!== image[sr][sc]"]

- problem: minimum-path-sum
  file: Solution.cs
  code: |
    using System;

    public class Solution {
        public int MinPathSum(int[][] grid) {
            int m = grid.Length, n = grid[0].Length;
            var row = new int[n];
            Array.Fill(row, int.MaxValue);
            row[0] = 0;
            for (int i = 0; i < m; i++) {
                row[0] += grid[i][0];
                for (int j = 1; j < n; j++)
                    row[j] = Math.Min(row[j], row[j - 1]) + grid[i][j];
            }
            return row[n - 1];
        }
    }
  bugs:
    zeros: [The row starts as zeros and not as infinity, "        Array.Fill(row, int.MaxValue);\n", ""]
    overwrite: [The first column is overwritten and not summed up, "row[0] += grid", "row[0] = grid"]

- problem: rotting-oranges
  file: rounds.rs
  code: |
    impl Solution {
        pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
            let (m, n) = (grid.len(), grid[0].len());
            let mut minutes = 0;
            loop {
                let before = grid.clone();
                for i in 0..m {
                    for j in 0..n {
                        if before[i][j] != 2 { continue; }
                        if i > 0 && grid[i - 1][j] == 1 { grid[i - 1][j] = 2; }
                        if j > 0 && grid[i][j - 1] == 1 { grid[i][j - 1] = 2; }
                        if i + 1 < m && grid[i + 1][j] == 1 { grid[i + 1][j] = 2; }
                        if j + 1 < n && grid[i][j + 1] == 1 { grid[i][j + 1] = 2; }
                    }
                }
                if before == grid { break; }
                minutes += 1;
            }
            if grid.iter().any(|row| row.contains(&1)) { -1 } else { minutes }
        }
    }
  bugs:
    same-minute: [An orange passes the rot on in the minute in which it rots, "before[i][j] != 2", "grid[i][j] != 2"]
    underflow: [An unsigned index goes below zero, "if i > 0 &&", "if i - 1 >= 0 &&"]

- problem: minimum-path-sum
  file: table.swift
  code: |
    class Solution {
        func minPathSum(_ grid: [[Int]]) -> Int {
            var dp = grid
            let m = grid.count, n = grid[0].count
            for j in 1..<n { dp[0][j] += dp[0][j - 1] }
            for i in 1..<m {
                dp[i][0] += dp[i - 1][0]
                for j in 1..<n { dp[i][j] += min(dp[i - 1][j], dp[i][j - 1]) }
            }
            return dp[m - 1][n - 1]
        }
    }
  bugs:
    closed-range: [A closed range runs one past the last row, "1..<m", "1...m"]
