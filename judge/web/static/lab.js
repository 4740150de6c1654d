// The maze lab: a board to draw on, and the same maze as text. The server keeps the two alike.
import { Board } from "./board.js";
import { clamp, onClicks } from "./dom.js";
import { Replay } from "./replay.js";
import { Refusal, call } from "./server.js";

const FIRST_SIZE = [7, 11];

export function openLab(root, { easel, id }, path, signal) {
  const [typed, finding] = [root.querySelector(".typed textarea"), root.querySelector(".finding span")];
  const form = root.querySelector("form").elements;
  const board = new Board(root.querySelector(".board"), easel, () => form.brush.value, () => ask({ maze: board.maze }));
  const replay = new Replay(root.querySelector(".replay"), board);
  const memory = `maze ${id}`;
  let [wanted, asking, valid] = [null, null, false];

  // While one question is out only the newest other waits, so that a drag does not flood the server.
  function ask(question) {
    wanted = question;
    return (asking ??= askAll().finally(() => (asking = null)));
  }

  async function askAll() {
    while (wanted) {
      const question = wanted;
      wanted = null;
      try {
        const sketch = await call("POST", `${path}/maze`, question);
        if (!wanted) show(sketch, "input" in question);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        valid = "input" in question; // it may only be too large to draw, so the judge has the last word
        say(error.message, true);
      }
    }
  }

  function show({ maze, flaw, input, answer, replays }, wasTyped) {
    board.show(maze);
    replay.load(replays);
    [form.height.value, form.width.value, form.breaks.value] = [...board.size, maze.breaks];
    if (!wasTyped) typed.value = input;
    valid = !flaw;
    if (valid) sessionStorage.setItem(memory, input);
    const [first, ...more] = answer.trim().split("\n");
    say(flaw ?? `Right answer: ${first}${more.length ? " …" : ""}`, flaw);
  }

  function say(text, wrong) {
    finding.textContent = text;
    finding.classList.toggle("wrong", Boolean(wrong));
  }

  function load(input) {
    typed.value = input;
    return ask({ input });
  }

  const fitted = ([height, width]) => [clamp(height, ...easel.rows), clamp(easel.square ? height : width, ...easel.columns)];
  const whole = (field) => Math.trunc(field.valueAsNumber) || 0;
  root.querySelector("form").addEventListener("change", ({ target }) => {
    if (target.type !== "number" || !board.maze) return;
    board.maze.breaks = clamp(whole(form.breaks), ...easel.breaks);
    board.resize(...fitted([whole(form.height), whole(form.width)]));
  });
  typed.addEventListener("input", () => ask({ input: typed.value }));
  const random = () => ask({ random: fitted(board.maze ? board.size : FIRST_SIZE) });
  onClicks(root, { clear: () => board.clear(), random });
  signal.addEventListener("abort", () => replay.pause());

  return {
    load,
    async show() {
      if (!board.maze && !asking && sessionStorage.getItem(memory)) await load(sessionStorage.getItem(memory));
      if (!board.maze && !asking) await random();
    },
    async input() {
      await asking;
      return valid ? typed.value : null;
    },
  };
}
