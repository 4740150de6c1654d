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
# `node --check` passes a .js file that has import or export, whatever errors follow. Such a file is checked as .mjs.
setup:
  copies: [shared-run.cjs, modelled-node.cjs]
  files:
    check.cjs: |
      const fs = require("fs");
      let file = process.argv[2];
      try {
        if (!file.endsWith(".mjs")) {
          require("vm").compileFunction(fs.readFileSync(file, "utf8"), ["exports", "require", "module"]);
          process.exit(0);
        }
      } catch (error) {
        if (file.endsWith(".js") && /\b(import|export|await|already been declared)\b/.test(error.message)) {
          fs.writeFileSync(`${file}.mjs`, fs.readFileSync(file));
          file += ".mjs";
        }
      }
      const check = require("child_process").spawnSync(process.execPath, ["--check", file], {stdio: "inherit"});
      if (check.error) throw check.error;
      process.exit(check.status ?? 1);
    # Node writes to a pipe in the background, and process.exit() would drop what is still waiting.
    blocking-output.cjs: |
      for (const name of ["stdout", "stderr"]) {
        const {get} = Object.getOwnPropertyDescriptor(process, name);
        let stream;
        const blocking = () => (stream ??= (get()._handle?.setBlocking(true), get()));
        Object.defineProperty(process, name, {get: blocking, configurable: true, enumerable: true});
      }
compile: ["{home}/bin/node", "{prepared}/check.cjs", "{source}"]
run:
  ["{home}/bin/node", "--stack-size={stack_kib}", "--max-old-space-size={memory_mib}",
   --require, "{prepared}/blocking-output.cjs", "{folder}/{entry}"]
shared_run:
  ["{home}/bin/node", "--stack-size={stack_kib}", "--max-old-space-size={memory_mib}", --experimental-vm-modules,
   --no-warnings, "{prepared}/shared-run.cjs", "{folder}/{entry}", "{stop_ms}", "{stop_kib}"]
out_of_memory: 'JavaScript heap out of memory|^RangeError: Array buffer allocation failed|Fatal JavaScript invalid size'
uncaught_error: {1: '^Node\.js v\d'}
crash_site: '([^\s():]+):(\d+)'
hints:
  'Cannot find (module|package)|ReferenceError: (_|AvlTree|BinarySearchTree|M(in|ax)Heap) is not defined':
    That package is not offered. Only Node's built-in modules are.
self_test: |
  const [a, b] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
  console.log(a + b);
