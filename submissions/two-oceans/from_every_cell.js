// expect: AC
var pacificAtlantic = function (heights) {
  const m = heights.length, n = heights[0].length, both = [];
  for (let start = m * n - 1; start >= 0; start--) {
    const reached = new Set([start]);
    let pacific = false, atlantic = false;
    for (const cell of reached) {
      const r = Math.floor(cell / n), c = cell % n;
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (y < 0 || x < 0) pacific = true;
        else if (y === m || x === n) atlantic = true;
        else if (heights[y][x] <= heights[r][c]) reached.add(y * n + x);
      }
    }
    if (pacific && atlantic) both.push([Math.floor(start / n), start % n]);
  }
  return both;
};
