# Right solutions in several languages and styles, each with edits that make it wrong.
# `mistake` is what the explanation must name: none, where it is left out. `verdict` is WA unless stated.
# `grid` changes the problem's rules. `cells` is the most that the counterexample may have: 16 unless stated.
# `line_ms` is what each line of a slow Python program costs on the tests' steady clock.

- problem: maze-shortest-path
  file: levels.py
  source: |
    import sys
    data = list(map(int, sys.stdin.read().split()))
    n, m = data[:2]
    grid = [data[2 + r * m:2 + (r + 1) * m] for r in range(n)]
    moves = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    def solve():
        level, seen, steps = [(0, 0)], {(0, 0)}, 0
        while level:
            if (n - 1, m - 1) in level:
                return steps
            following = []
            for r, c in level:
                for dr, dc in moves:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < m and grid[y][x] == 0 and (y, x) not in seen:
                        seen.add((y, x))
                        following.append((y, x))
            level, steps = following, steps + 1
        return -1
    print(solve())
  cases:
    - {mistake: counts-cells, edits: {"{(0, 0)}, 0": "{(0, 0)}, 1"}}
    - {mistake: zero-for-unreachable, edits: {"return -1": "return 0"}}
    - {mistake: infinity-for-unreachable, edits: {"return -1": "return 10 ** 9"}}
    - {mistake: right-and-down, edits: {"(-1, 0), (0, 1), (0, -1)": "(0, 1)"}}
    - {mistake: missing-direction, edits: {"(-1, 0)": "(1, 0)"}}
    - {mistake: missing-direction, edits: {"(0, -1)": "(0, 1)"}}
    - {mistake: allows-diagonals, edits: {"(0, -1)]": "(0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]"}}
    - {mistake: accepts-blocked-goal, edits: {"grid[y][x] == 0": "(grid[y][x] == 0 or (y, x) == (n - 1, m - 1))"}}
    - {mistake: single-cell, edits: {"(n - 1, m - 1) in level": "steps and (n - 1, m - 1) in level"}}
    - {mistake: single-line, verdict: RE, edits: {"moves = ": "m = len(grid[1])\nmoves = "}}
    - {mistake: swaps-rows-and-columns, verdict: RE, edits: {"0 <= y < n and 0 <= x < m": "0 <= y < m and 0 <= x < n"}}
    - {mistake: swaps-rows-and-columns, edits: {"n, m = data": "m, n = data"}}
    - {mistake: swaps-rows-and-columns, edits: {"(n - 1, m - 1) in": "(m - 1, n - 1) in"}}
    - {mistake: wraps-around, edits: {"0 <= y < n and 0 <= x < m": "-n <= y < n and -m <= x < m", "(y, x) not in seen": "(y % n, x % m) not in seen", "add((y, x))": "add((y % n, x % m))"}}
    - {mistake: wraps-around, verdict: RE, edits: {"0 <= y < n and 0 <= x < m": "y < n and x < m"}}
    - {mistake: wraps-around, edits: {"0 <= y < n and 0 <= x < m": "y < n and x < m", "seen.add((y, x))": "grid[y][x] = 1"}}
    - {mistake: counts-cells, edits: {"print(solve())": "print(solve() + 1)"}}
    - {mistake: forgets-diagonals, grid: {moves: 8}, edits: {}}
    - {mistake: counts-moves, grid: {count: cells}, edits: {}}
    - {mistake: extra-output, edits: {"data = list": "print('Enter the maze:', end=' ')\ndata = list"}}
    - {mistake: extra-output, edits: {"following = []": "following = []; print(level)"}}
    - {mistake: extra-output, edits: {"print(solve())": "print('Shortest path:', solve(), 'steps')"}}
    - {mistake: wrong-wording, edits: {"return -1": "return 'No path'"}}
    - {mistake: no-output, cells: 0, edits: {"print(solve())": "solve()"}}
    - {mistake: marks-late, verdict: TLE, line_ms: 0.0002, trend: exponential, edits: {"seen.add((y, x))": "pass", "for dr, dc in moves": "for dr, dc in seen.add((r, c)) or moves"}}
    - {verdict: TLE, line_ms: 0.0002, trend: roughly quadratic, edits: {"{(0, 0)}, 0": "[(0, 0)], 0", "seen.add": "seen.append", "(y, x) not in seen": "all(cell != (y, x) for cell in seen)"}}
    - {name: never marks, verdict: TLE, line_ms: 0.1, says: ran until its time was up, edits: {"seen.add((y, x))": "pass", "{(0, 0)}, 0": "(), 0"}}
    - {name: slow at every cell, verdict: TLE, line_ms: 0.001, trend: linear, edits: {"seen.add((y, x))": "seen.add((y, x)); [0 for _ in range(100)]"}}
    - {name: hangs on larger mazes, verdict: TLE, line_ms: 0.001, edits: {"print(solve())": "while n > 9: pass\nprint(solve())"}}
    - {name: hangs on larger mazes with a queue, verdict: TLE, line_ms: 0.001, edits: {"print(solve())": "queue = []\nwhile n * m > 130: pass\nprint(solve())"}}
    - {name: short cut past a long set-up, line_ms: 0.003, says: Expected, edits: {"print(solve())": "for _ in range(20000 * (n * m > 1)):\n    pass\nprint(2 * solve())"}}
    - {name: too slow to search, line_ms: 0.02, cells: 0, says: other mazes that were tried, edits: {"print(solve())": "for _ in range(10 ** 4):\n    pass\nprint(solve() + (n == 500))"}}
    - {name: prints without end, verdict: OLE, says: printed far too much, edits: {"print(solve())": "for _ in range(10 ** 5): print('x' * 999)"}}
    - {name: chatters, verdict: OLE, cells: 0, says: Debug output, edits: {"following = []": "following = []; print(grid, file=sys.stderr)"}}
    - {name: doubles, edits: {"return steps": "return 2 * steps"}}
    - {name: gives up early, edits: {"while level:": "while level and steps < 7:"}}
    - {mistake: never-finds-a-route, name: gives up at the straight distance, edits: {"while level:": "while level and steps <= n + m - 3:"}}
    - {name: ignores walls, edits: {" and grid[y][x] == 0": ""}}
    - {mistake: never-finds-a-route, name: swaps walls and floor, edits: {"grid[y][x] == 0": "grid[y][x] == 1"}}
    - {name: skips the first column, edits: {"0 <= x < m": "0 < x < m"}}
    - {name: skips the first row, edits: {"0 <= y < n": "0 < y < n"}}
    - {name: one diagonal, edits: {"(0, -1)]": "(0, -1), (1, -1)]"}}
    - {name: two mistakes, edits: {"return -1": "return 0", "(0, -1)]": "(0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]"}}
    - {name: narrow beam, edits: {"= following,": "= following[:2],"}, cells: 30}
    - {name: wrong on one size, edits: {"return steps": "return steps + ((n, m) == (3, 4))"}}
    - {name: wrong on even widths, edits: {"return steps": "return steps + (m % 2 == 0)"}}
    - {name: index out of range, verdict: RE, says: "line 15 (`if 0 <= y <= n", edits: {"0 <= y < n": "0 <= y <= n"}}
    - {name: flaky, says: answers differently, edits: {"print(solve())": "import os; print(solve() + os.urandom(1)[0])"}}

- problem: maze-shortest-path
  file: recursive.cpp
  source: |
    #include <cstdio>
    int n, m, wall[502][502], on[502][502], memo[502][502];
    const int INF = 1e8, dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
    int go(int y, int x) {
        if (y < 0 || x < 0 || y >= n || x >= m || wall[y][x] || on[y][x]) return INF;
        if (y == n - 1 && x == m - 1) return 0;
        on[y][x] = 1;
        int best = INF;
        for (int d = 0; d < 4; d++) {
            int rest = go(y + dy[d], x + dx[d]) + 1;
            if (rest < best) best = rest;
        }
        on[y][x] = 0;
        return best;
    }
    int main() {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * m; i++) scanf("%d", &wall[i / m][i % m]);
        int best = go(0, 0);
        printf("%d\n", best < INF ? best : -1);
    }
  cases:
    - {mistake: unmarks-cells, verdict: TLE, trend: exponential, edits: {}}
    - {mistake: first-path, edits: {"on[y][x] = 0;": "", "best = rest;": "return rest;"}}
    - {mistake: memo-dfs, edits: {"on[y][x] = 0;": ""}}
    - {name: follows every equally short path, verdict: TLE, trend: exponential, edits: {"int n, m,": "int depth, n, m,", "on[y][x] = 1;": "if (memo[y][x] && memo[y][x] < depth) return INF; on[y][x] = 1; memo[y][x] = depth++;", "on[y][x] = 0;": "on[y][x] = 0; depth--;"}}
    - {mistake: memo-dfs, edits: {"on[y][x] = 1;": "if (memo[y][x]) return memo[y][x]; on[y][x] = 1;", "return best;": "return memo[y][x] = best;"}}

- problem: grid-markers
  file: queue.c
  source: |
    #include <stdio.h>
    int n, m, g[250000], dist[250000], q[250000], head, tail;
    int main(void) {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * m; i++) {
            scanf("%d", g + i);
            dist[i] = g[i] == 2 ? 0 : -1;
            if (g[i] == 2) q[tail++] = i;
        }
        while (head < tail) {
            int at = q[head++], r = at / m, c = at % m;
            if (g[at] == 3) return !printf("%d\n", dist[at]);
            int next[] = {r ? at - m : -1, c ? at - 1 : -1, r < n - 1 ? at + m : -1, c < m - 1 ? at + 1 : -1};
            for (int d = 0; d < 4; d++)
                if (next[d] >= 0 && g[next[d]] != 1 && dist[next[d]] < 0)
                    dist[q[tail++] = next[d]] = dist[at] + 1;
        }
        puts("-1");
    }
  cases:
    - {mistake: never-finds-a-route, edits: {"!= 1": "== 0"}}
    - {mistake: first-path, edits: {"q[head++]": "q[--tail]"}}
    - {name: runs off the end of a row, edits: {"c < m - 1 ? at + 1": "at < n * m - 1 ? at + 1"}}
    - {name: divides by zero, verdict: RE, says: "at line 12", edits: {'"%d\n", dist[at])': '"%d\n", dist[at] + 9 / (dist[at] - 3) * (n > 900))', "return !printf": "return (g[0] = 9 / (dist[at] - 3)), !printf"}}
    - {name: small counter, cells: 0, says: fails on a larger one, edits: {'"%d\n", dist[at])': '"%d\n", dist[at] % 1024)'}}
    - {name: rare size, cells: 0, says: 500×500 spiral, edits: {'"%d\n", dist[at])': '"%d\n", dist[at] + (n == 500))'}}

- problem: maze-shortest-path
  file: relax.cpp
  source: |
    #include <cstdio>
    #include <queue>
    int n, m, wall[502][502], best[502][502];
    struct Step { int y, x, d; };
    int main() {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n * m; i++) scanf("%d", &wall[i / m][i % m]);
        std::deque<Step> q{{0, 0, 1}};
        while (!q.empty()) {
            auto [y, x, d] = q.front(); q.pop_front();
            if (y < 0 || x < 0 || y >= n || x >= m || wall[y][x]) continue;
            if (best[y][x] && best[y][x] <= d) continue;
            best[y][x] = d;
            q.insert(q.end(), {{y, x + 1, d + 1}, {y + 1, x, d + 1}, {y, x - 1, d + 1}, {y - 1, x, d + 1}});
        }
        printf("%d\n", best[n - 1][m - 1] - 1);
    }
  cases:
    - {mistake: marks-late, verdict: MLE, trend: exponential, edits: {"<= d": "< d"}}
    - {name: depth first until nothing improves, verdict: TLE, trend: roughly quadratic, edits: {"q.front(); q.pop_front()": "q.back(); q.pop_back()"}}

- problem: grid-markers
  file: stub.py
  source: |
    def main():
        # Print -1 if there is no route, and the distance if there is one.
        print(-1)
    if __name__ == "__main__":
        main()
  cases:
    - {mistake: never-finds-a-route, name: constant, says: 'printed "-1" on every maze', edits: {}}
    - {name: opens a file, verdict: RE, cells: 0, says: sandbox denied, edits: {"print(-1)": "open('answer.txt', 'w')"}}

- problem: rat-in-a-maze
  file: textbook.py
  source: |
    n = int(input())
    maze = [input().split() for _ in range(n)]
    path = [[0] * n for _ in range(n)]
    seen = set()
    def walk(x, y):
        if not (0 <= x < n and 0 <= y < n) or (x, y) in seen:
            return False
        if maze[x][y] == "0":
            return False
        seen.add((x, y))
        path[x][y] = 1
        if x == y == n - 1 or walk(x + 1, y) or walk(x, y + 1) or walk(x - 1, y) or walk(x, y - 1):
            return True
        path[x][y] = 0
        return False
    if walk(0, 0):
        print("Solution Exists")
        for row in path:
            print(*row)
    else:
        print("No Solution Exists")
  cases:
    - {mistake: deep-recursion, verdict: RE, cells: 0, says: RecursionError, edits: {}}
    - {mistake: accepts-blocked-goal, edits: {'== "0"': '== "0" and not x == y == n - 1'}}
    - {mistake: accepts-blocked-goal, edits: {'== "0"': '== "0" and not x == y == n - 1', "path[x][y] = 0": "path[x][y] = 0; seen.remove((x, y))"}}
    - {mistake: wraps-around, edits: {"0 <= x < n and 0 <= y < n": "x < n and y < n", "(x, y) in seen": "path[x][y]", "path[x][y] = 0": "path[x][y] = 0; maze[x][y] = '0'"}}
    - {mistake: ignores-blocked-start, edits: {'== "0"': '== "0" and x + y'}}
    - {mistake: prints-visited-cells, edits: {"path[x][y] = 0": "pass"}}
    - {mistake: right-and-down, cells: 25, edits: {" or walk(x - 1, y) or walk(x, y - 1)": ""}}
    - {mistake: unmarks-cells, verdict: TLE, line_ms: 0.0002, trend: exponential, edits: {"path[x][y] = 0": "path[x][y] = 0; seen.remove((x, y))"}}
    - {mistake: wrong-case, edits: {'"Solution Exists': '"Solution exists', "No Solution Exists": "No solution exists"}}
    - {mistake: wrong-wording, edits: {"No Solution Exists": "Solution doesn't exist"}}
    - {mistake: wrong-separators, edits: {"print(*row)": "print(row)"}}
    - {mistake: wrong-separators, edits: {"print(*row)": "print(*row, sep='')"}}
    - {name: transposed, edits: {"in path:": "in zip(*path):"}}

- problem: maze-route
  file: route.js
  source: |
    const t = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
    const [n, m, r1, c1, r2, c2, k] = t;
    const from = new Map([[`${r1} ${c1}`, null]]), walls = new Set(), queue = [[r1, c1]];
    for (let i = 0; i < k; i++) walls.add(`${t[7 + 2 * i]} ${t[8 + 2 * i]}`);
    for (const [r, c] of queue)
      for (const [y, x] of [[r - 1, c], [r, c - 1], [r + 1, c], [r, c + 1]]) {
        const key = `${y} ${x}`;
        if (y < 0 || x < 0 || y >= n || x >= m || walls.has(key) || from.has(key)) continue;
        from.set(key, `${r} ${c}`);
        queue.push([y, x]);
      }
    const route = [];
    for (let at = `${r2} ${c2}`; from.has(at); at = from.get(at)) route.push(at);
    console.log([route.length - 1, ...route.reverse()].join("\n"));
  cases:
    - {mistake: allows-diagonals, edits: {"[r, c + 1]]": "[r, c + 1], [r + 1, c + 1], [r - 1, c - 1], [r + 1, c - 1], [r - 1, c + 1]]"}}
    - {name: backwards, edits: {".reverse()": ""}}

- problem: maze-escape
  file: Escape.java
  source: |
    public class Escape {
        static char[][] g;
        static boolean go(int r, int c) {
            if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] == '#') return false;
            if (g[r][c] == 'E') return true;
            g[r][c] = '#';
            return go(r, c + 1) || go(r + 1, c) || go(r, c - 1) || go(r - 1, c);
        }
        public static void main(String[] args) throws Exception {
            String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
            g = new char[words.length - 2][];
            for (int r = 0; r < g.length; r++) g[r] = words[r + 2].toCharArray();
            for (int r = 0; r < g.length; r++)
                if (words[r + 2].contains("S")) System.out.println(go(r, words[r + 2].indexOf('S')) ? "YES" : "NO");
        }
    }
  cases:
    - {mistake: right-and-down, edits: {" || go(r, c - 1) || go(r - 1, c)": ""}}
    - {mistake: unmarks-cells, verdict: TLE, trend: exponential, edits: {"return go(r, c + 1)": "boolean found = go(r, c + 1)", "go(r - 1, c);": "go(r - 1, c); g[r][c] = '.'; return found;"}}
    - {mistake: wrong-wording, edits: {' ? "YES" : "NO"': ""}}
    - {name: no lower bound, verdict: RE, says: "ArrayIndexOutOfBoundsException", edits: {"r < 0 || ": ""}}

- problem: maze-escape
  file: flood.py
  source: |
    n, m = map(int, input().split())
    maze = [list(input()) for _ in range(n)]
    def escapes(r, c):
        if r < 0 or c < 0 or r >= n or c >= m or maze[r][c] == "#":
            return False
        if maze[r][c] == "E":
            return True
        maze[r][c] = "#"
        return any(escapes(r + a, c + b) for a, b in ((-1, 0), (0, 1), (1, 0), (0, -1)))
    start = next((r, row.index("S")) for r, row in enumerate(maze) if "S" in row)
    print("YES" if escapes(*start) else "NO")
  cases:
    - {mistake: wraps-around, edits: {"r < 0 or c < 0 or ": ""}}
    - {mistake: swaps-rows-and-columns, edits: {"r >= n or c >= m": "r >= m or c >= n"}}
    - {mistake: deep-recursion, verdict: RE, cells: 0, edits: {}}
    - {mistake: never-finds-a-route, name: drops the result, edits: {"return any(": "any("}}
    - {name: jumps a cell, edits: {"(0, 1)": "(0, 2)"}}
    - {name: never marks, verdict: RE, says: RecursionError, edits: {'maze[r][c] = "#"': "pass"}}

- problem: maze-shortest-path
  file: main.swift
  source: |
    let size = readLine()!.split(separator: " ").map { Int($0)! }
    let grid = (0..<size[0]).map { _ in readLine()!.split(separator: " ") }
    var best = [[Int]](repeating: [Int](repeating: 1 << 30, count: size[1] + 1), count: size[0] + 1)
    best[0][1] = -1
    for r in 1...size[0] {
        for c in 1...size[1] where grid[r - 1][c - 1] == "0" {
            best[r][c] = min(best[r - 1][c], best[r][c - 1]) + 1
        }
    }
    print(best[size[0]][size[1]] < 1 << 30 ? best[size[0]][size[1]] : -1)
  cases:
    - {mistake: right-and-down, edits: {}}

- problem: dfs-visit-order
  file: stack.py
  source: |
    n, m = map(int, input().split())
    cells = {(r, c): ch for r in range(n) for c, ch in enumerate(input()) if ch != "#"}
    stack = [cell for cell in cells if cells[cell] == "S"]
    done, answer = set(), "NO"
    while stack:
        r, c = cell = stack.pop()
        if cell in done: continue
        done.add(cell)
        print(r, c)
        if cells[cell] == "E": answer = "YES"; break
        for step in reversed([(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]):
            if step in cells and step not in done:
                stack.append(step)
    print(answer)
  cases:
    - {mistake: stack-not-reversed, edits: {"reversed(": "("}}
    - {mistake: marks-on-push, edits: {"if cell in done: continue": "", "stack.append(step)": "stack.append(step); done.add(step)"}}
    - {mistake: wrong-direction-order, edits: {"(r, c + 1), (r + 1, c)": "(r + 1, c), (r, c + 1)"}}
    - {mistake: breadth-first-order, edits: {"pop()": "pop(0)", "reversed(": "("}}
    - {mistake: passes-the-goal, edits: {"; break": ""}}
    - {mistake: goal-as-wall, edits: {'ch != "#"': 'ch in ".S"'}}
    - {mistake: wrong-separators, edits: {"print(r, c)": "print(cell)"}}
    - {name: counts from one, edits: {"print(r, c)": "print(r + 1, c + 1)"}}
    - {name: swapped words, edits: {'set(), "NO"': 'set(), "YES"', 'answer = "YES"': 'answer = "NO"'}}

- problem: maze-escape
  file: states.py
  source: |
    import heapq
    n, m, *k = map(int, input().split())
    grid = [input() for _ in range(n)]
    where = lambda ch: [(r, c) for r in range(n) for c in range(m) if grid[r][c] == ch]
    stars, goals = set(where("*")), where("E")
    heap = [(0, 0, r, c, frozenset(), sum(k)) for r, c in where("S")]
    seen, turn, answer = set(), 0, -1
    while heap:
        d, _, r, c, bag, left = heapq.heappop(heap)
        if (r, c, bag, left) in seen: continue
        seen.add((r, c, bag, left))
        if (r, c) in goals and stars <= bag: answer = d; break
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if not (0 <= y < n and 0 <= x < m): continue
            ch = grid[y][x]
            if ch == "#" and left == 0: continue
            if ch in "ABC" and ch.lower() not in bag: continue
            got = {ch} if ch in "abc" else {(y, x)} if ch == "*" else set()
            cost = int(ch) if ch.isdigit() else 1
            turn += 1
            heapq.heappush(heap, (d + cost, turn, y, x, bag | got, left - (ch == "#")))
    print(answer)
  cases:
    - {mistake: ignores-doors, grid: &keys {answer: distance, keys: 3}, edits: {'if ch in "ABC"': 'if ch in ""'}}
    - {mistake: never-opens-doors, grid: *keys, edits: {"ch.lower()": "ch"}}
    - {mistake: visited-ignores-state, grid: *keys, edits: &by_cell {"(r, c, bag, left) in seen": "(r, c) in seen", "add((r, c, bag, left))": "add((r, c))"}}
    - {mistake: opens-keyless-doors, grid: *keys, edits: {"ch.lower() not in bag": "ch.lower() not in bag and where(ch.lower())"}}
    - {mistake: one-key-of-a-kind, grid: *keys, edits: {'if ch in "abc"': 'if ch in "abc" and (y, x) == where(ch)[-1]'}}
    - {name: any key opens any door, grid: *keys, cells: 30, edits: {"ch.lower() not in bag": "not bag"}}
    - {mistake: ignores-checkpoints, grid: &stars {answer: distance, checkpoints: 3}, edits: {" and stars <= bag": ""}}
    - {name: one checkpoint will do, grid: *stars, edits: {"stars <= bag": "(bag or not stars)"}}
    - {mistake: never-breaks-walls, grid: &breaks {answer: distance, breaks: 3}, edits: {"sum(k)": "0"}}
    - {mistake: miscounts-breaks, grid: *breaks, edits: {"left == 0": "left < 0"}}
    - {mistake: visited-ignores-state, grid: *breaks, edits: *by_cell}
    - {mistake: ignores-costs, grid: &costs {answer: distance, costs: {"3": 3, "9": 9}}, edits: {"d + cost": "d + 1"}}
    - {mistake: stops-at-first-arrival, grid: *costs, edits: {"heapq.heappop(heap)": "heap.pop(0)", "heapq.heappush(heap, ": "heap.append("}}
    - {mistake: first-start-only, grid: &many {answer: distance, start: markers, goal: markers}, edits: {'where("S")': 'where("S")[:1]'}}
    - {mistake: first-goal-only, grid: *many, edits: {'where("E")': 'where("E")[-1:]'}}
    - {mistake: forgets-diagonals, grid: {answer: distance, moves: knight}, edits: {}}
    - {mistake: missing-direction, grid: {answer: distance, moves: knight}, edits: {"(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)": "[(r + a, c + b) for a in (1, -1, 2, -2) for b in (1, -1, 2, -2) if abs(a * b) == 2][1:]"}}

- problem: break-walls
  file: layers.py
  source: |
    def FUNCTION(grid, k):
        n, m = len(grid), len(grid[0])
        queue, seen = deque([(0, 0, k, 0)]), set()
        while queue:
            r, c, left, d = queue.popleft()
            if left < 0 or (r, c, left) in seen: continue
            if (r, c) == (n - 1, m - 1): return d
            seen.add((r, c, left))
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < m: queue.append((y, x, left - grid[y][x], d + 1))
        return -1
  cases:
    - {mistake: never-breaks-the-goal, edits: {"while queue": "while queue and not grid[-1][-1]"}}
    - {mistake: accepts-blocked-goal, says: destination as open, edits: {"grid[y][x]": "grid[r][c]"}}

- problem: maze-shortest-path
  file: ways.rs
  source: |
    use std::io::Read;
    fn main() {
        let mut text = String::new();
        std::io::stdin().read_to_string(&mut text).unwrap();
        let t: Vec<usize> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
        let (n, m) = (t[0], t[1]);
        let (mut dist, mut ways) = (vec![usize::MAX; n * m], vec![0u128; n * m]);
        (dist[0], ways[0]) = (0, 1);
        let mut queue = std::collections::VecDeque::from([0]);
        while let Some(at) = queue.pop_front() {
            let (r, c) = (at / m, at % m);
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y >= n || x >= m || t[2 + y * m + x] == 1 { continue; }
                let to = y * m + x;
                if dist[to] == usize::MAX { dist[to] = dist[at] + 1; queue.push_back(to); }
                if dist[to] == dist[at] + 1 { ways[to] = (ways[to] + ways[at]) % 1_000_000_007; }
            }
        }
        println!("{}", ways[n * m - 1]);
    }
  cases:
    - {mistake: forgets-modulus, grid: {answer: count}, cells: 400, edits: {" % 1_000_000_007": ""}}
    - {name: panics, verdict: RE, grid: {answer: count}, says: "index out of bounds", edits: {"y >= n": "y > n"}}

- problem: maze-shortest-path
  file: function.py
  source: |
    from collections import deque
    class Solution:
        def FUNCTION(self, grid):
            queue = deque([(0, 0, 0)])
            while queue:
                r, c, d = queue.popleft()
                print("at", r, c)
                if (r, c) == (len(grid) - 1, len(grid[0]) - 1):
                    return d
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == 0 and y + x:
                        grid[y][x] = 1
                        queue.append((y, x, d + 1))
            return -1
  cases:
    - {mistake: first-path, edits: {"popleft": "pop"}}
    - {name: a typo, verdict: RE, says: "line 9 (`return dd`): NameError: name 'dd' is not defined", edits: {"return d": "return dd"}}
