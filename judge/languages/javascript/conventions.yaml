script: true
input_words: [stdin, readFileSync]
imports_are_paths: true
package_files: [index.js, index.cjs, index.mjs]
importable: [.json]
tool_imports: ["node:test", jest, "@jest", mocha, chai, vitest, ava, eslint, "@eslint", webpack, vite]
build_step: javascript.build:plan
loader_words: [__dirname]
