script: true
input_words: [stdin, readFileSync]
imports_are_paths: true
import_endings: [.js, .mjs, .cjs]
package_files: [index.ts, index.cts, index.mts]
importable: [.json, .js]
tool_imports: ["node:test", jest, "@jest", ts-jest, mocha, chai, vitest, ava, eslint, "@eslint", webpack, vite]
import_line: (?:\bfrom|\bimport|\brequire *\() *["']([^"'\n]+)
standard_imports: >-
  (?x) node: | @datastructures-js/ | (assert|async_hooks|buffer|child_process|cluster|console|constants|crypto|dgram|dns
  |domain|events|fs|http[s2]?|inspector|module|net|os|path|perf_hooks|process|punycode|querystring|readline|repl|stream
  |string_decoder|timers|tls|tty|url|util|v8|vm|worker_threads|zlib)($|/)
build_step: javascript.build:plan_typescript
stand_in: "{} = 0"  # a declaration of nothing
