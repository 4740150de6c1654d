name: JavaScript
order: 5
aliases: [node]
extensions: [.js, .mjs, .cjs]
lexer: javascript
grammar: tree_sitter_javascript
time_factor: 2
runtime_mib: 96
install: "Install Node.js, 18 or later: `apt install nodejs` or `dnf install nodejs`."
locate:
  command: [node, --print, process.execPath]
  home: '^(.*)/bin/node\S*$'
  version: ["{home}/bin/node", --version]
kind: script
reads: ["{home}/bin/node", "{home}/lib", /usr/share/nodejs, /usr/share/icu, /proc/self/stat]  # for process.memoryUsage()
environment: {ONLINE_JUDGE: "1", OPENSSL_CONF: /dev/null, UV_USE_IO_URING: "0"}
compile: ["{home}/bin/node", --check, "{source}"]
run:
  ["{home}/bin/node", "--stack-size={stack_kib}", "--max-old-space-size={memory_mib}", "{folder}/{entry}"]
out_of_memory: 'JavaScript heap out of memory|^RangeError: Array buffer allocation failed|Fatal JavaScript invalid size'
crash_site: '([^\s():]+):(\d+)'
hints:
  Cannot find (module|package): That package is not offered. Only Node's built-in modules are.
self_test: |
  const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
  console.log(a + b);
