// Runs one program on many inputs, each in its own context, with its own copy of the program's modules.
// The protocol is in judge/languages/shared_process.py. Whatever is not a clean run ends the process.
// The arguments are the main file, and the CPU time and the memory after which no input is begun.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { Model, giveUp, strict } = require("./modelled-node.cjs");

const [main, stopMs, stopKib, ...screening] = process.argv.slice(2);
const manifest = path.join(path.dirname(main), "package.json");
const hasModuleType = fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, "utf8")).type === "module";
const isEsModule = (file) => file.endsWith(".mjs") || (file.endsWith(".js") && hasModuleType);
const nextTurn = () => new Promise(setImmediate);
const scripts = new Map(); // compiled once; V8 keeps what it learns while running apart for each context

function sourceOf(file) {
  const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
  return /\bimport\s*\(/.test(text) ? giveUp() : text;
}

/** Returns the program's own file that a module names. */
function ownFile(name, from) {
  if (!/^\.\.?\//.test(name)) giveUp();
  const file = require.resolve(path.resolve(path.dirname(from), name));
  const hasOwnManifest = path.dirname(file) !== path.dirname(main) && fs.existsSync(path.join(file, "../package.json"));
  return /\.[cm]?js$/.test(file) && !hasOwnManifest ? file : giveUp();
}

function loadCommonJs(model, file, loaded = new Map()) {
  if (loaded.has(file)) return loaded.get(file).exports;
  if (isEsModule(file)) giveUp();
  if (!scripts.has(file)) {
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${sourceOf(file)}\n})`;
    scripts.set(file, new vm.Script(wrapped, { filename: file }));
  }
  const module = strict({ exports: new model.realm.Object() }, { writable: ["exports"] });
  loaded.set(file, module);
  const load = (name) => model.builtIn(name) ?? loadCommonJs(model, ownFile(name, file), loaded);
  const require = strict(Object.assign(model.guarded(load), { main: loaded.get(main) }));
  const body = scripts.get(file).runInContext(model.context);
  body.call(module.exports, module.exports, require, module, file, path.dirname(file));
  return module.exports;
}

async function loadEsModule(model) {
  const { context } = model, loaded = new Map();
  const builtIn = (exports) =>
    new vm.SyntheticModule(Object.keys(exports), function () {
      for (const [name, value] of Object.entries(exports)) this.setExport(name, value);
    }, { context });
  const own = (file) => {
    if (!isEsModule(file)) giveUp();
    const options = { context, identifier: file, initializeImportMeta: giveUp };
    if (!loaded.has(file)) loaded.set(file, new vm.SourceTextModule(sourceOf(file), options));
    return loaded.get(file);
  };
  const module = own(main);
  await module.link((name, { identifier }) => {
    if (model.builtIn(name)) return builtIn(model.exportsOf(name));
    const file = ownFile(name, identifier);
    return file === path.resolve(identifier, "..", name) ? own(file) : giveUp(); // an import is never completed
  });
  await module.evaluate();
}

let current;
const onError = () => current?.hasExited || (current?.isScreening ? current.stop() : giveUp());
process.on("uncaughtException", onError).on("unhandledRejection", onError);

async function run(input) {
  const model = (current = new Model(input, main, screening.splice(0, 1)));
  let isLoaded = !isEsModule(main);
  if (isLoaded) setImmediate(loadCommonJs, model, main); // not in a promise job, which would delay nextTick
  else loadEsModule(model).then(() => (isLoaded = true), onError);
  do await nextTurn();
  while (model.isReading);
  if (!isLoaded && !model.hasExited) giveUp(); // a top-level await that never ends
  model.finish();
  await nextTurn();
  return model.outputs.map((parts) => Buffer.concat(parts));
}

function framed(content) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(content.length);
  return Buffer.concat([length, content]);
}

async function runAll(inputs) {
  for (let at = 0; at < inputs.length; ) {
    const input = inputs.subarray(at + 4, (at += 4 + inputs.readUInt32BE(at)));
    fs.writeFileSync(1, Buffer.concat((await run(input)).map(framed)));
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    if (userCPUTime + systemCPUTime > stopMs * 1000 || maxRSS > stopKib) break;
  }
}

runAll(fs.readFileSync(0)).finally(giveUp);
