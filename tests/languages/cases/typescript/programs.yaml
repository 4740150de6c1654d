each way to import, an enum, a mark and CRLF:
  source: "\uFEFFimport * as fs from 'fs';\r\nimport os from 'node:os';\r\nimport path = require('path');\r\nimport type { X } from 'absent';\r\ndeclare var require: any;\r\nconst enum At { A, B }\r\nconst n: number[] = fs.readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);\r\nconsole.log(`${n[At.A] + n[At.B]}${os.EOL}`, path.extname('a'));\r\n"
await at the top level, and import.meta:
  name: sum.mts
  source: |
    import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      if (import.meta.url) console.log(line.split(" ").reduce((sum: number, n) => sum + +n, 0));
    }
deep recursion, and a wrong type:
  exhaustive: true
  source: "const down = (n: string): number => n && 1 + down(n - 1);\nconsole.log(down(250000) - 250000 + 42);"
an exception keeps its line:
  source: |
    interface Cell {
      r: number;
    }
    /* A comment
       of two lines. */
    enum Side { Left, Right, Up }
    const text = `a
    b`;
    export class Grid {
      static size = 3;
      constructor(
        private cells: Cell[],
      ) {}
      first(): number { if (text) return this.cells[0].r; }
    }
    export function start() {
      new Grid([]).first();
    }
    start();
  verdict: RE
  says: TypeError
  line: 14
the heap runs out:
  exhaustive: true
  source: "const held: number[][] = [];\nfor (let i = 0; i < 80; i++) held.push(new Array(1e6).fill(i));"
  verdict: MLE
a syntax error: {source: "let a: number = 1;\nconsole.log(42", verdict: CE, says: "solution.ts:2: error: ')' expected"}
a name declared twice: {exhaustive: true, source: "type A = 1;\nlet a;\nlet a;", verdict: CE, says: "solution.ts:3: error"}
a package that is not offered: {exhaustive: true, source: "import _ from 'lodash';\n_.sum([]);", verdict: RE, says: built-in modules}
a field that uses a constructor's parameter, and one that is declared again:
  exhaustive: true
  source: |
    class Row { cells = new Array(this.size); constructor(public size: number) {} }
    class Wide extends Row { cells: number[]; }
    console.log(new Wide(42).cells.length);
