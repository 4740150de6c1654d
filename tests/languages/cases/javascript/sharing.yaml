# Each is a program, or its files. A shared process must finish every input of those under `modelled`, and
# none of the others.

modelled:
  globals and prototypes: |
    globalThis.calls = (globalThis.calls ?? 0) + 1;
    implicit = typeof implicit;
    console.log(calls, implicit, [].seen, process.env.SEEN, process.argv.length, process.argv instanceof Array);
    Array.prototype.seen = process.env.SEEN = "yes";
  both ways to read a file, twice: |
    const fs = require("fs");
    const [bytes, rest] = [fs.readFileSync(0), fs.readFileSync(0, "utf8")];
    console.log(bytes instanceof Uint8Array, bytes[0], `${bytes}`, rest, fs.readFileSync("/dev/stdin", {encoding: "utf8"}));
  reads into a buffer: |
    const fs = require("node:fs"), buffer = Buffer.alloc(2);
    for (let count; (count = fs.readSync(0, buffer, 0, 2, null)); ) fs.writeSync(1, buffer.toString("utf8", 0, count) + "|");
  formats: 'console.log("%d%%", 5, -0, 7n, null, "\ud83d"); process.stdout.write("é"); console.error([1], {a: 2});'
  events of the input: |
    const chunks = [];
    process.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => console.log(Buffer.concat(chunks).toString()));
    Promise.resolve().then(() => console.log("promise"));
    process.nextTick(() => console.log("tick"));
  lines, with a close after the first: |
    const lines = require("readline").createInterface({input: process.stdin, output: process.stdout});
    lines.on("line", (line) => { console.log(line); lines.close(); }).on("close", () => console.log("closed"));
  questions, of which the second misses its line: |
    const lines = require("readline").createInterface(process.stdin, process.stdout);
    const ask = (text) => new Promise((resolve) => lines.question(text, resolve));
    (async () => { console.log(await ask("a? ")); console.log(await ask("b? ")); })();
  lines by await: |
    (async () => { for await (const line of require("readline").createInterface({input: process.stdin})) console.log(line); })();
  exit, then code that must not count: |
    process.on("exit", () => console.log("bye"));
    Promise.resolve().then(() => console.log("promise"));
    try { process.exit(); } catch { console.log("caught"); } finally { console.log("finally"); }
  exit on the first line: |
    require("readline").createInterface({input: process.stdin}).on("line", async (line) => { console.log(line); process.exit(0); });
  a module whose exports are all copied: |
    const fs = {...require("fs")}, {existsSync} = require("fs");
    console.log(Object.keys(fs).length, typeof existsSync, require("fs").__esModule, fs.readFileSync(0, "utf8"));
  own modules:
    a.js: 'const count = require("./count"); count.up(); if (require.main === module) console.log(require("./count.js").up());'
    count.js: let count = 0; exports.up = () => ++count;
  ES modules:
    a.mjs: |
      import * as fs from "fs";
      import { createInterface } from "node:readline";
      import { stdin } from "process";
      import { up } from "./count.mjs";
      for await (const line of createInterface({input: stdin})) fs.writeSync(1, line + up());
    count.mjs: let count = 0; export const up = () => ++count;

not modelled:
  a failing exit: console.log(1); process.exit(3);
  an exit code: console.log(1); process.exitCode = 3;
  an exception after the answer: 'console.log(1); process.stdin.on("end", () => null.a).resume();'
  a rejection after the answer: console.log(1); Promise.reject(new Error());
  an exception in an exit listener: 'console.log(1); process.on("exit", () => null.a);'
  output left for after the exit: 'process.on("exit", async () => console.log(await 1));'
  a timer: console.log(1); setTimeout(() => console.log(2));
  a caught refusal: 'try { require("os"); } catch { console.log(1); }'
  a caught error of Node's: 'try { require("fs").readFileSync("in.txt"); } catch (error) { console.log(error instanceof Error); }'
  a test for a feature: console.log(typeof structuredClone);
  a replaced console: console.log = () => {};
  a slice of a buffer: console.log(`${require("fs").readFileSync(0).slice(1)}`);
  an object in the answer: console.log([1]);
  a dynamic import: 'import("fs").catch(() => console.log(1));'
  an await without end: {a.mjs: 'console.log(1); await new Promise(() => {});'}
  an import without its ending: {a.mjs: 'import "./b"; console.log(1);', b.js: ""}
  an imported function that is not modelled: {a.mjs: 'import { existsSync } from "fs"; console.log(existsSync("x"));'}
  more than half of the memory: console.log(new Uint8Array(200 << 20).fill(1).length);
