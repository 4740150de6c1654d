// A maze to draw on, with the pointer or the keyboard. It knows the brushes, and nothing of the rules.
import { clamp, make } from "./dom.js";

const OPEN = ".";
const ENDS = { S: "starts", G: "goals" };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const same = (one, other) => one[0] === other[0] && one[1] === other[1];

export class Board {
  #stroke = null; // what dragging does to each cell that it enters
  #cursor = [0, 0];

  constructor(root, easel, brush, onChange) {
    Object.assign(this, { root, easel, brush, onChange });
    this.cells = root.querySelector(".cells");
    this.brushes = new Map(easel.brushes.map((it) => [it.tile, it]));
    root.addEventListener("pointerdown", (event) => {
      if (event.button || !this.maze) return;
      root.setPointerCapture(event.pointerId);
      this.#begin(this.#cellAt(event));
    });
    root.addEventListener("pointermove", (event) => {
      const cell = this.#stroke && this.#cellAt(event);
      if (cell && !same(cell, this.#cursor)) this.#apply(cell);
    });
    root.addEventListener("lostpointercapture", () => (this.#stroke = null));
    root.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || !(step || event.key === " ")) return;
      event.preventDefault();
      if (step) this.#cursor = this.#inside([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
      else this.#begin(this.#cursor), (this.#stroke = null);
      this.#draw();
    });
  }

  get size() {
    return [this.maze.rows.length, this.maze.rows[0].length];
  }

  show(maze) {
    this.maze = maze;
    this.#cursor = this.#inside(this.#cursor);
    this.#draw();
  }

  resize(height, width) {
    const { rows } = this.maze;
    this.maze.rows = Array.from({ length: height }, (_, r) => (rows[r] ?? "").slice(0, width).padEnd(width, OPEN));
    for (const [tile, end] of Object.entries(ENDS)) {
      this.maze[end] = this.maze[end].map((cell) => this.#inside(cell));
      if (this.brushes.has(tile)) for (const cell of this.maze[end]) this.#paint(cell, OPEN);
    }
    this.#changed();
  }

  clear() {
    this.maze.rows = this.maze.rows.map((row) => OPEN.repeat(row.length));
    this.#changed();
  }

  // `marks` gives a cell, by "row,column", a state and a number; `route` is a list of cells.
  overlay(marks = new Map(), route = []) {
    const width = this.size[1];
    [...this.cells.children].forEach((element, index) => {
      const mark = marks.get(`${Math.floor(index / width)},${index % width}`);
      Object.assign(element.dataset, { state: mark?.state ?? "", number: mark?.number ?? "" });
    });
    this.root.querySelector("polyline").setAttribute("points", route.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" "));
  }

  #inside([r, c]) {
    return [clamp(r, 0, this.size[0] - 1), clamp(c, 0, this.size[1] - 1)];
  }

  #cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.cells.getBoundingClientRect();
    return this.#inside([(this.size[0] * (clientY - top)) / height, (this.size[1] * (clientX - left)) / width].map(Math.floor));
  }

  // The start or goal on this cell, if it is one that may be moved.
  #endOn(cell) {
    return Object.keys(ENDS).find((tile) => this.brushes.has(tile) && this.maze[ENDS[tile]].some((end) => same(end, cell)));
  }

  // A stroke from a start or goal drags it; one from a cell that already holds the brush's tile rubs out.
  #begin(cell) {
    const [brush, held] = [this.brush(), this.#endOn(cell)];
    const ends = this.maze[ENDS[held ?? brush]];
    this.#cursor = cell;
    if (held && ends.length > 1 && [held, OPEN].includes(brush)) {
      this.maze[ENDS[held]] = ends.filter((end) => !same(end, cell));
      return this.#changed();
    }
    if (ends) {
      const name = ENDS[held ?? brush];
      const staying = this.easel[`many_${name}`] ? ends.filter((end) => !same(end, cell)) : [];
      this.#stroke = (to) => {
        this.maze[name] = [...staying, to];
        this.#paint(to, OPEN);
      };
    } else {
      const tile = this.maze.rows[cell[0]][cell[1]] === brush ? OPEN : brush;
      this.#stroke = (to) => this.#paint(to, tile);
    }
    this.#apply(cell);
  }

  #apply(cell) {
    this.#cursor = cell;
    if (this.#endOn(cell)) return;
    this.#stroke(cell);
    this.#changed();
  }

  #paint([r, c], tile) {
    const row = this.maze.rows[r];
    this.maze.rows[r] = row.slice(0, c) + tile + row.slice(c + 1);
  }

  #changed() {
    this.show(this.maze);
    this.onChange();
  }

  #draw() {
    const [height, width] = this.size;
    this.root.style.cssText = `--rows: ${height}; --columns: ${width}`;
    this.root.querySelector("svg").setAttribute("viewBox", `0 0 ${width} ${height}`);
    if (this.cells.children.length !== height * width) {
      this.cells.replaceChildren(...Array.from({ length: height * width }, () => make("i")));
    }
    const at = ([r, c]) => this.cells.children[r * width + c];
    [...this.maze.rows.join("")].forEach((tile, index) => {
      const { kind, label } = this.brushes.get(tile);
      Object.assign(this.cells.children[index], { className: `cell ${kind}`, textContent: label });
    });
    for (const [tile, kind] of [["G", "goal"], ["S", "start"]]) {
      for (const element of this.maze[ENDS[tile]].map(at).filter(Boolean)) {
        element.classList.add(kind);
        element.textContent = tile;
      }
    }
    at(this.#cursor).classList.add("cursor");
  }
}
