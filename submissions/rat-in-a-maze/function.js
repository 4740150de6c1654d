// expect: AC
// Just the function: the stack of a depth-first search is the path so far.
var findPath = function (maze) {
  const n = maze.length;
  const moves = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const stack = maze[0][0] ? [[0, 0]] : [];
  while (stack.length) {
    const [r, c] = stack.at(-1);
    maze[r][c] = 0;
    if (r === n - 1 && c === n - 1) {
      const marks = maze.map((row) => row.map(() => 0));
      for (const [y, x] of stack) marks[y][x] = 1;
      return marks;
    }
    const move = moves.find(([dr, dc]) => maze[r + dr]?.[c + dc]);
    if (move) stack.push([r + move[0], c + move[1]]);
    else stack.pop();
  }
  return [];
};
