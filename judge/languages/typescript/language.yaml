name: TypeScript
order: 8
extensions: [.ts, .mts, .cts]
lexer: typescript
grammar: tree_sitter_typescript:language_typescript
install: "Install Node.js, then TypeScript 5: `npm install --global typescript@5` or `apt install node-typescript`."
runs_on: javascript
compiled_extension: .js
locate:
  command: [tsc, --listFilesOnly, --lib, es5, "{here}/locate.ts"]
  home: '^(/.*)/lib/lib\.es5\.d\.ts$'
  version: ["{on_path}", --version]
  places: {compiler: "{home}/lib/typescript.js"}
compiler_reads: ["{compiler}"]
setup:
  copies: [transpile.cjs]
  commands:
    - ["{home}/bin/node", "{prepared}/transpile.cjs", "{compiler}", --cache, self-test.ts]
compile: ["{home}/bin/node", "{prepared}/transpile.cjs", "{compiler}", "{sources}"]
self_test: |
  import * as fs from "fs";

  class Pair {
    constructor(private readonly items: number[]) {}
    get sum(): number { return this.items[0] + this.items[1]; }
  }

  function read<T>(parse: (word: string) => T): T[] {
    const items: T[] = [];
    for (const word of fs.readFileSync(0, "utf8").split(" ")) if (word !== "") items.push(parse(word)!);
    return items as T[];
  }

  console.log(`${new Pair(read(Number)).sum}`);
