# Four shapes of problem from interview sites: each one's spec, and solutions in the style of that site.
eight directions, counting cells:
  spec: |
    title: Clear path
    statement: Cross the matrix.
    function: "shortestPathBinaryMatrix(grid: int[][]) -> int"
    grid:
      form: spaced
      legend: {open: 0, wall: 1}
      square: true
      rows: 12
      moves: 8
      count: cells
      may_be_wall: [start, goal]
  AC:
    maze.py: |
      class Solution:
          def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
              n = len(grid)
              q = deque([] if grid[0][0] else [(0, 0, 1)])
              while q:
                  r, c, d = q.popleft()
                  if r == c == n - 1:
                      return d
                  for i, j in product(range(max(r - 1, 0), min(r + 2, n)), range(max(c - 1, 0), min(c + 2, n))):
                      if not grid[i][j]:
                          grid[i][j] = 1
                          q.append((i, j, d + 1))
              return -1
    maze.rs: |
      impl Solution {
          pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
              let n = grid.len();
              let mut queue = std::collections::VecDeque::from([(0, 0, 1)]);
              while let Some((r, c, d)) = queue.pop_front() {
                  if r >= n || c >= n || grid[r][c] == 1 { continue; }
                  if r == n - 1 && c == n - 1 { return d; }
                  grid[r][c] = 1;
                  for i in 0..9 { queue.push_back(((r + i / 3).wrapping_sub(1), (c + i % 3).wrapping_sub(1), d + 1)); }
              }
              -1
          }
      }
  WA:
    maze.py: |
      class Solution:
          def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
              return len(grid)
characters, and any exit on the border:
  spec: |
    title: Nearest exit
    statement: Leave the maze.
    function: "nearestExit(maze: char[][], entrance: int[]) -> int"
    grid:
      legend: {open: ".", wall: "+"}
      rows: 12
      start: coordinates
      goal: border
  AC:
    maze.c: |
      int nearestExit(char** maze, int mazeSize, int* mazeColSize, int* entrance, int entranceSize) {
          int m = mazeSize, n = *mazeColSize, q[m * n][3], tail = 1;
          q[0][0] = entrance[0], q[0][1] = entrance[1], q[0][2] = 0;
          maze[entrance[0]][entrance[1]] = '+';
          for (int head = 0; head < tail; head++)
              for (int d = 0; d < 4; d++) {
                  int r = q[head][0] + (d - 1) % 2, c = q[head][1] + (d - 2) % 2;
                  if (r < 0 || c < 0 || r == m || c == n || maze[r][c] == '+') continue;
                  if (r == 0 || c == 0 || r == m - 1 || c == n - 1) return q[head][2] + 1;
                  maze[r][c] = '+';
                  memcpy(q[tail++], (int[]){r, c, q[head][2] + 1}, sizeof q[0]);
              }
          return -1;
      }
    maze.swift: |
      class Solution {
          func nearestExit(_ maze: [[Character]], _ entrance: [Int]) -> Int {
              var maze = maze, queue = [(entrance[0], entrance[1], 0)]
              while !queue.isEmpty {
                  let (r, c, d) = queue.removeFirst()
                  guard maze.indices ~= r, maze[r].indices ~= c, maze[r][c] == "." else { continue }
                  if d > 0 && (min(r, c) == 0 || r == maze.count - 1 || c == maze[r].count - 1) { return d }
                  maze[r][c] = "+"
                  for (y, x) in [(1, 0), (-1, 0), (0, 1), (0, -1)] { queue.append((r + y, c + x, d + 1)) }
              }
              return -1
          }
      }
breaking k walls:
  spec: |
    title: Through walls
    statement: Cross the grid.
    extends: maze-shortest-path
    function: "shortestPath(grid: int[][], k: int) -> int"
    grid:
      rows: 12
      breaks: [1, 6]
      may_be_wall: []
  AC:
    maze.js: |
      /**
       * @param {number[][]} grid
       * @param {number} k
       * @return {number}
       */
      var shortestPath = function(grid, k) {
          const queue = new Queue([[0, 0, k, 0]]), seen = new Set();
          while (!queue.isEmpty()) {
              const [r, c, left, steps] = queue.dequeue();
              if (r === grid.length - 1 && c === grid[0].length - 1) return steps;
              for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
                  const after = left - grid[y]?.[x], key = `${y},${x},${after}`;
                  if (after >= 0 && !seen.has(key)) seen.add(key), queue.enqueue([y, x, after, steps + 1]);
              }
          }
          return -1;
      };
a free function named solution:
  spec: |
    title: Game map
    statement: Reach the other team's base.
    function: "solution(maps: int[][]) -> int"
    grid:
      form: spaced
      legend: {open: 1, wall: 0}
      rows: 12
      count: cells
      distinct_ends: true
  AC:
    maze.cpp: |
      #include<vector>
      #include<queue>
      using namespace std;
      int map[101][101];
      int solution(vector<vector<int> > maps)
      {
          int n = maps.size(), m = maps[0].size();
          queue<pair<int, int> > q;
          q.push({0, 0});
          map[0][0] = 1;
          for (; q.size(); q.pop())
              for (int d = 0; d < 4; d++) {
                  int y = q.front().first + "0121"[d] - '1', x = q.front().second + "1210"[d] - '1';
                  if (y < 0 || x < 0 || y >= n || x >= m || !maps[y][x] || map[y][x]) continue;
                  map[y][x] = map[q.front().first][q.front().second] + 1;
                  q.push({y, x});
              }
          return map[n - 1][m - 1] ? map[n - 1][m - 1] : -1;
      }
    Solution.java: |
      class Solution {
          static int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
          public int solution(int[][] maps) {
              Queue<int[]> q = new LinkedList<>();
              for (q.offer(new int[] {0, 0, 1}); !q.isEmpty(); ) {
                  int[] p = q.poll();
                  if (p[0] < 0 || p[1] < 0 || p[0] == maps.length || p[1] == maps[0].length) continue;
                  if (maps[p[0]][p[1]] == 0) continue;
                  if (p[0] == maps.length - 1 && p[1] == maps[0].length - 1) return p[2];
                  maps[p[0]][p[1]] = 0;
                  System.out.println(Arrays.toString(p));
                  for (int d = 0; d < 4; d++) q.offer(new int[] {p[0] + dy[d], p[1] + dx[d], p[2] + 1});
              }
              return -1;
          }
      }
