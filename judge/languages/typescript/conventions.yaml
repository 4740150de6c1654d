script: true
input_words: [stdin, readFileSync]
imports_are_paths: true
import_endings: [.js, .mjs, .cjs]
package_files: [index.ts, index.cts, index.mts]
importable: [.json]
tool_imports: ["node:test", jest, "@jest", ts-jest, mocha, chai, vitest, ava, eslint, "@eslint", webpack, vite]
loader_words: [__dirname]
