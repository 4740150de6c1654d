// Turns each TypeScript file into a CommonJS file beside it, in which every statement keeps its line.
// The arguments are TypeScript's library, then the files. Types are removed and not checked.
// After `--cache`, V8's compiled form of the library is saved for later runs.
"use strict";
const fs = require("fs");
const { SourceMap, builtinModules } = require("module");
const vm = require("vm");

const [library, ...names] = process.argv.slice(2);
const CACHE = `${__dirname}/typescript.cache`;
const isCaching = names[0] === "--cache";
const driven = names[0] === "gridjudge_driver.js" && names[1]; // a function's file, which its driver wraps itself
const MODULE_NAMES = ["exports", "require", "module"];
const IMPORT_META = `({ main: require.main === module, filename: __filename, dirname: __dirname,
  get url() { return require("url").pathToFileURL(__filename).href; } })`.replace("\n", "");

const script = new vm.Script(`(function (${MODULE_NAMES}, __filename, __dirname) {${fs.readFileSync(library, "utf8")}\n})`, {
  cachedData: isCaching ? undefined : fs.readFileSync(CACHE),
});
const loaded = { exports: {} };
script.runInThisContext()(loaded.exports, require, loaded, library, `${library}/..`);
const ts = loaded.exports;

const compilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  useDefineForClassFields: false, // as under plain `tsc`; only the type check would warn of the difference
  esModuleInterop: true,
  removeComments: true,
  sourceMap: true,
  newLine: ts.NewLineKind.CarriageReturnLineFeed, // which tells its line ends from those inside a literal
};

/** Requires a built-in module for `import * as`. TypeScript would copy it, which a shared run does not model. */
const withPlainRequires = ({ factory }) => (file) => {
  const plain = (node) => {
    const name = node.importClause?.name ? undefined : node.importClause?.namedBindings?.name;
    if (!name || !builtinModules.includes(node.moduleSpecifier.text.replace(/^node:/, ""))) return node;
    const module = factory.createCallExpression(factory.createIdentifier("require"), [], [node.moduleSpecifier]);
    const declaration = factory.createVariableDeclaration(name.text, undefined, undefined, module);
    return ts.setTextRange(factory.createVariableStatement(undefined, [declaration]), node);
  };
  return factory.updateSourceFile(file, file.statements.map(plain));
};

/** Replaces `import.meta`, and gives the paths of the program's own files the ending that they will have. */
const forCommonJs = (context) => (file) => {
  const visit = (node) => {
    if (ts.isMetaProperty(node) && node.name.text === "meta") return context.factory.createIdentifier(IMPORT_META);
    const isRequire = ts.isCallExpression(node) && node.expression.escapedText === "require";
    const path = isRequire && /^(\..*)\.[cm]?[jt]s$/.exec(node.arguments[0]?.text);
    if (!path) return ts.visitEachChild(node, visit, context);
    return context.factory.createCallExpression(node.expression, [], [context.factory.createStringLiteral(`${path[1]}.js`)]);
  };
  return ts.visitNode(file, visit);
};

/** Returns the indexes of a longest subsequence that never goes down. It skips what is undefined. */
function inOrder(numbers) {
  const ends = [], previous = [], kept = new Set();
  numbers.forEach((number, index) => {
    if (number === undefined) return;
    let length = ends.length;
    while (length && numbers[ends[length - 1]] > number) length--;
    previous[index] = ends[length - 1];
    ends[length] = index;
  });
  for (let index = ends.at(-1); index !== undefined; index = previous[index]) kept.add(index);
  return kept;
}

/** Joins and spreads the compiler's lines, so that each is on the line that it came from. */
function onOriginalLines({ outputText, sourceMapText }) {
  const map = new SourceMap(JSON.parse(sourceMapText));
  const lines = outputText.slice(0, outputText.lastIndexOf("//# sourceMappingURL")).split("\r\n");
  const heights = lines.map((line) => line.split("\n").length);
  let generated = 0;
  const origins = lines.map((line, index) => {
    const entry = map.findEntry(generated, line.search(/\S|$/));
    const origin = entry.generatedLine === generated ? entry.originalLine : undefined;
    generated += heights[index];
    return origin;
  });
  const placed = inOrder(origins); // the compiler moves a few lines, such as exports
  let text = "", current = 0;
  lines.forEach((line, index) => {
    const gap = placed.has(index) ? Math.max(0, origins[index] - current) : 0;
    text += gap ? "\n".repeat(gap) + line : ` ${line.trimStart()}`;
    current += gap + heights[index] - 1;
  });
  return text;
}

function syntaxErrorIn(code, filename) {
  try {
    vm.compileFunction(code, MODULE_NAMES, { filename });
  } catch (error) {
    return error;
  }
}

function fail(name, line, message) {
  console.log(`${name}:${line}: error: ${message}`);
  process.exitCode = 1;
}

function transpile(name) {
  const source = fs.readFileSync(name, "utf8").replace(/^#!/, "//");
  const transformers = { before: [withPlainRequires], after: [forCommonJs] };
  const output = ts.transpileModule(source, { compilerOptions, transformers, reportDiagnostics: true });
  const errors = output.diagnostics.filter(({ file }) => file);
  for (const { file, start, messageText } of errors.slice(0, 20)) {
    fail(name, file.getLineAndCharacterOfPosition(start).line + 1, ts.flattenDiagnosticMessageText(messageText, "\n"));
  }
  if (errors.length) return;
  let code = onOriginalLines(output);
  const error = syntaxErrorIn(code, name);
  if (error) {
    const wrapped = `(async () => {${code}\n})();`; // for `await` at the top level
    if (syntaxErrorIn(wrapped, name)) return fail(name, /:(\d+)\n/.exec(error.stack)[1], error.message);
    if (name !== driven) code = wrapped;
  }
  fs.writeFileSync(name.replace(/\.[cm]?ts$/, ".js"), `${code}\n//# sourceURL=${encodeURI(name)}\n`);
}

names.filter((name) => /(?<!\.d)\.[cm]?ts$/.test(name)).forEach(transpile);
if (isCaching) fs.writeFileSync(CACHE, script.createCachedData());
