// expect: AC
import { readFileSync } from "fs";

const [size, ...lines] = readFileSync(0, "utf8").trim().split("\n");
const [n, m] = size.split(" ").map(Number);
const distance = new Int32Array(n * m).fill(-1);
const queue: number[] = [];

function enter(r: number, c: number, moves: number): void {
  if (r < 0 || r >= n || lines[r][2 * c] !== "0" || distance[r * m + c] >= 0) return;
  distance[r * m + c] = moves;
  queue.push(r * m + c);
}

enter(0, 0, 0);
for (const cell of queue) {
  const r = Math.floor(cell / m), c = cell % m, moves = distance[cell] + 1;
  enter(r - 1, c, moves);
  enter(r + 1, c, moves);
  enter(r, c - 1, moves);
  enter(r, c + 1, moves);
}
console.log(distance[n * m - 1]);
