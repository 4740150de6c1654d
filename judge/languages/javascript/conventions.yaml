script: true
input_words: [stdin, readFileSync]
imports_are_paths: true
package_files: [index.js, index.cjs, index.mjs]
importable: [.json]
tool_imports: ["node:test", jest, "@jest", mocha, chai, vitest, ava, eslint, "@eslint", webpack, vite]
build_step: javascript.build:plan
import_line: (?:\bfrom|\bimport|\brequire *\() *["']([^"'\n]+)
standard_imports: >-
  (?x) node: | @datastructures-js/ | (assert|async_hooks|buffer|child_process|cluster|console|constants|crypto|dgram|dns
  |domain|events|fs|http[s2]?|inspector|module|net|os|path|perf_hooks|process|punycode|querystring|readline|repl|stream
  |string_decoder|timers|tls|tty|url|util|v8|vm|worker_threads|zlib)($|/)
stand_in: "{} = 0"  # a declaration of nothing
