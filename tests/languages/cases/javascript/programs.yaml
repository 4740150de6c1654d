/dev/stdin, a mark and CRLF:
  source: "\uFEFFconst [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');\r\nconsole.log(+a + +b);\r\n"
descriptor 0, then exit: {source: "const [a, b] = `${require('fs').readFileSync(0)}`.split(' '); console.log(+a + +b); process.exit();"}
readline:
  source: |
    const lines = require("readline").createInterface({input: process.stdin, output: process.stdout});
    lines.on("line", (line) => console.log(line.split(" ").reduce((sum, n) => sum + +n, 0)));
a module: {name: sum.mjs, source: "import fs from 'node:fs';\nconsole.log(fs.readFileSync(0).length + 37);"}
deep recursion: {source: "const down = (n) => n && 1 + down(n - 1);\nconsole.log(down(250000) - 250000 + 42);"}
the heap runs out:
  source: "const held = [];\nfor (let i = 0; i < 80; i++) held.push(new Array(1e6).fill(i));"
  verdict: MLE
a syntax error: {source: "console.log(42", verdict: CE, says: SyntaxError}
a package that is not offered: {source: "console.log(require('lodash').sum([]))", verdict: RE, says: built-in modules}
an exception: {source: "const grid = [];\n\ngrid[1][1];", verdict: RE, says: TypeError, line: 3}
asks for its memory, and whether it is being judged:
  source: console.log(process.memoryUsage().rss && process.env.ONLINE_JUDGE && 42);
opens /dev/stdout for each part: {source: "for (const digit of '42') require('fs').writeFileSync('/dev/stdout', digit);"}
prints more than a pipe holds, then exits: {source: "console.log(' '.repeat(3e6) + 42); process.exit();"}
a syntax error in a module: {source: "import fs from 'fs';\nconsole.log(42;", verdict: CE, says: SyntaxError}
