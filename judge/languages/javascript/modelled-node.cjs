// The part of Node that a program may use in a shared process. Any use of the rest ends the process.
// A program gets only primitives, objects of its own context, and strict objects that are made for one run.
"use strict";
const fs = require("fs");
const path = require("path");
const { format } = require("util");
const vm = require("vm");

const MAX_OUTPUT_BYTES = 1 << 20;
const PADDING_BYTES = 8;
const EXIT = Symbol("exit");

/** Ends the process with no result for the current input. The program cannot catch this. */
const giveUp = () => process.reallyExit(0);
const only = (condition) => condition || giveUp();
const isPrimitive = (value) => Object(value) !== value;
const TRAP = { get: giveUp, set: giveUp, configurable: false };
const REFUSALS = Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((name) => [name, giveUp]));
const NO_OBJECT = new Proxy({}, REFUSALS), NO_FUNCTION = new Proxy(function () {}, REFUSALS);

/** Returns an object of which only the given members can be read, and only the `writable` ones changed. */
function strict(members, { writable = [] } = {}) {
  const change = (operation) => (target, key, value) => only(writable.includes(key)) && operation(target, key, value);
  return new Proxy(members, {
    ...REFUSALS,
    apply: Reflect.apply,
    get: (target, key) => (Object.hasOwn(target, key) ? target[key] : key === "then" || key === "__esModule" ? undefined : giveUp()),
    set: change(Reflect.set),
    defineProperty: change(Reflect.defineProperty),
  });
}

// Node's own globals, and those of the language that can call back after the program has ended.
const languageGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const LEFT_OUT = Object.getOwnPropertyNames(globalThis)
  .filter((name) => !languageGlobals.has(name))
  .concat("Atomics", "WebAssembly", "WeakRef", "FinalizationRegistry");
const BUFFER_TRAPS = Object.fromEntries(
  Reflect.ownKeys(Buffer.prototype).filter((name) => name !== "toString").map((name) => [name, TRAP]),
);
const GLOBAL = new vm.Script("globalThis");

class Model {
  outputs = [[], []];
  hasExited = false; // by process.exit; what the program does while its stack unwinds is ignored
  isReading = false;
  #isFinished = false;
  #outputBytes = 0;
  #arguments;
  #input;
  #position = 0;
  #reader; // "descriptor" or "stream": the order of reads through both is not modelled
  #exitListeners = [];
  #members; // of each modelled module
  #modules = {};
  #bufferPrototype;
  #stdin;
  #stream;

  constructor(input, main, screening) {
    this.#arguments = screening;
    this.isScreening = screening.length > 0;
    this.#input = input;
    this.context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    const global = GLOBAL.runInContext(this.context);
    const { Object, Array, Uint8Array, Promise } = global;
    this.realm = { Object, Array, Uint8Array, Promise };
    this.process = this.#process(main);
    this.#members = {
      fs: this.#fileSystem(path.dirname(main)),
      path: { join: path.join },
      readline: { createInterface: (...given) => this.#lineReader(...given) },
      vm: {
        compileFunction: (text, names, { filename, ...others }) =>
          only(!Reflect.ownKeys(others).length) && vm.compileFunction(text, [...names], { filename, parsingContext: this.context }),
      },
    };
    const offered = { global, process: this.process, console: this.#console(), Buffer: this.#bufferClass() };
    for (const name of LEFT_OUT) {
      if (!(name in offered)) Reflect.defineProperty(global, name, TRAP);
    }
    for (const name in offered) global[name] = offered[name];
  }

  /** Ends a screening run after an error. */
  stop() {
    this.hasExited = true;
    this.isReading = false;
  }

  /** Returns one of Node's modules, or undefined if it is not modelled. */
  builtIn(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return this.process;
    if (Object.hasOwn(this.#members, bare)) return (this.#modules[bare] ??= this.#module(require(bare), this.#members[bare]));
  }

  /** Returns the names that an ES module can import from one of Node's. */
  exportsOf(name) {
    const offered = this.builtIn(name);
    if (offered !== this.process) return { ...offered, default: offered };
    const { stdin, stdout, stderr, argv, env, platform, exit } = offered;
    return { stdin, stdout, stderr, argv, env, platform, exit, default: offered };
  }

  /** Compiled imports copy every export. So all can be listed and read, and the others fail when they are used. */
  #module(real, members) {
    const inherited = this.realm.Object.prototype;
    const guarded = new Map(Object.entries(members).map(([name, action]) => [name, this.guarded(action)]));
    const exported = (name) => {
      const { value = {} } = Object.getOwnPropertyDescriptor(real, name);
      return guarded.get(name) ?? (isPrimitive(value) ? value : typeof value === "function" ? NO_FUNCTION : NO_OBJECT);
    };
    return new Proxy({}, {
      ...REFUSALS,
      get: (_, name) => (Object.hasOwn(real, name) ? exported(name) : inherited[name]),
      ownKeys: () => Object.keys(real),
      getPrototypeOf: () => inherited,
      getOwnPropertyDescriptor: (_, name) =>
        Object.hasOwn(real, name) ? { value: exported(name), writable: true, enumerable: true, configurable: true } : undefined,
    });
  }

  /** Wraps a function of ours. Its errors are not modelled, so the program must never see one. */
  guarded(action) {
    return (...given) => {
      if (this.hasExited) throw EXIT;
      only(!this.#isFinished);
      try {
        return action(...given);
      } catch (error) {
        throw this.hasExited ? error : giveUp();
      }
    };
  }

  /** Calls the program's exit listeners. What they leave for later is not modelled. */
  finish() {
    try {
      for (const listener of this.#exitListeners.splice(0)) listener.call(this.process, 0);
    } catch {
      only(this.hasExited);
    }
    this.#isFinished = true;
  }

  #facade(members, options) {
    for (const key of Reflect.ownKeys(members)) {
      const { value } = Object.getOwnPropertyDescriptor(members, key);
      if (typeof value === "function") members[key] = this.guarded(value);
    }
    return strict(members, options);
  }

  /** Wraps a function of the program's, for Node to call. */
  #callback(listener, owner) {
    only(typeof listener === "function");
    return (...given) => void (this.hasExited || listener.apply(owner, given.map((value) => this.#own(value))));
  }

  /** Returns a value of Node's as one of the program's context. */
  #own(value) {
    if (isPrimitive(value)) return value;
    only(Buffer.isBuffer(value));
    // A real Buffer lies somewhere in a pool, so a program must not get away with reading its whole `buffer`.
    const pool = new this.realm.Uint8Array(value.length + 2 * PADDING_BYTES).fill(0xff);
    pool.set(value, PADDING_BYTES);
    return this.#asBuffer(pool.subarray(PADDING_BYTES, -PADDING_BYTES));
  }

  #asBuffer(bytes) {
    const real = (view) => Buffer.from(view.buffer, view.byteOffset, view.length), model = this;
    this.#bufferPrototype ??= Object.create(this.realm.Uint8Array.prototype, {
      ...BUFFER_TRAPS,
      toString: { value(...given) { return model.guarded(() => real(this).toString(...given))(); } },
    });
    return Object.setPrototypeOf(bytes, this.#bufferPrototype);
  }

  #bufferClass() {
    const copy = (make) => (...given) => this.#own(make(...given));
    return this.#facade({
      alloc: (...given) => this.#asBuffer(new this.realm.Uint8Array(only(given.length === 1) && Buffer.alloc(given[0]).length)),
      concat: copy(Buffer.concat),
      from: copy((text, encoding) => only(typeof text === "string") && Buffer.from(text, encoding)),
    });
  }

  #write(stream, data, encoding) {
    only(typeof data === "string" || ArrayBuffer.isView(data));
    only(encoding === undefined || /^utf-?8$/.test(encoding));
    const bytes = Buffer.from(typeof data === "string" ? data : new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    only((this.#outputBytes += bytes.length) <= MAX_OUTPUT_BYTES);
    this.outputs[stream].push(bytes);
    return bytes.length;
  }

  #console() {
    const printer = (name) => {
      let stream; // Node looks it up once, on first use
      return (...values) => {
        stream ??= this.process[name];
        // An object of another context may be shown differently, which matters only in the answer.
        only(stream === this.process.stderr || values.every(isPrimitive));
        stream.write(`${format(...values)}\n`);
      };
    };
    const log = printer("stdout"), error = printer("stderr");
    return this.#facade({ log, info: log, debug: log, error, warn: error });
  }

  #process(main) {
    const model = this;
    const [stdout, stderr] = [0, 1].map((stream) =>
      this.#facade({
        fd: stream + 1,
        isTTY: undefined,
        write: (data, encoding) => only(typeof data === "string" || data instanceof this.realm.Uint8Array) && (this.#write(stream, data, encoding), true),
      }),
    );
    const on = (event, listener) => {
      only(typeof listener === "function" && ["exit", "uncaughtExceptionMonitor", "SIGINT"].includes(event));
      if (event === "exit") this.#exitListeners.push(listener);
      return this.process;
    };
    const members = {
      get stdin() { return (model.#stdin ??= model.#standardInput()); },
      stdout,
      stderr,
      platform: process.platform,
      argv: this.realm.Array.of(process.execPath, main, ...this.#arguments),
      env: Object.assign(new this.realm.Object(), process.env),
      on,
      once: on,
      removeAllListeners: (event) => only(event === "exit") && ((this.#exitListeners = []), this.process),
      nextTick: (task, ...given) => process.nextTick(this.#callback(() => task(...given))),
      exit: (status) => {
        only(status === undefined || status === 0 || this.isScreening);
        this.finish();
        this.hasExited = true;
        throw EXIT;
      },
    };
    return this.#facade(members, { writable: ["stdout"] });
  }

  #take(reader, count) {
    only((this.#reader ??= reader) === reader);
    const bytes = this.#input.subarray(this.#position, this.#position + count);
    this.#position += bytes.length;
    return bytes;
  }

  #fileSystem(folder) {
    const content = (file) => {
      if (file === 0) return this.#take("descriptor", Infinity);
      if (file === "/dev/stdin") return this.#input; // opened anew, so from its start
      return only(path.resolve(folder, file).startsWith(`${folder}/`)) && fs.readFileSync(file);
    };
    const streamOf = (file) => (file === 1 || file === "/dev/stdout" ? 0 : only(file === 2) && 1);
    return {
      readFileSync: (file, options) => {
        const { encoding, flag = "r" } = isPrimitive(options) ? { encoding: options } : options;
        only(flag === "r");
        return encoding ? content(file).toString(encoding) : this.#own(content(file));
      },
      readSync: (file, buffer, offset, length, position = null) => {
        only(file === 0 && position === null && buffer instanceof this.realm.Uint8Array);
        only(Number.isInteger(offset) && Number.isInteger(length) && length > 0 && offset + length <= buffer.length);
        const bytes = this.#take("descriptor", length);
        Uint8Array.prototype.set.call(buffer, bytes, offset);
        return bytes.length;
      },
      writeFileSync: (file, data, encoding) => void this.#write(streamOf(file), data, encoding),
      writeSync: (file, data, ...others) => only(typeof file === "number" && !others.length) && this.#write(streamOf(file), data),
    };
  }

  /** Offers a real emitter's events, and its methods that take and return nothing but text and bytes. */
  #emitter(real, events, methods, others) {
    const members = { ...others };
    for (const name of ["on", "once", "addListener"]) {
      members[name] = (event, listener) => only(events.includes(event)) && (real[name](event, this.#callback(listener, facade)), facade);
    }
    for (const name of methods) {
      members[name] = (...given) => {
        const result = only(given.every(isPrimitive)) && real[name](...given);
        return result === real ? facade : this.#own(result);
      };
    }
    members[Symbol.asyncIterator] = () => this.#iterator(real[Symbol.asyncIterator]());
    const facade = this.#facade(members);
    return facade;
  }

  #iterator(real) {
    const step = (name) => () =>
      new this.realm.Promise((resolve) => {
        const own = ({ value, done }) => Object.assign(new this.realm.Object(), { value: this.#own(value), done });
        real[name]().then((result) => this.hasExited || resolve(own(result)), giveUp);
      });
    const facade = this.#facade({ next: step("next"), return: step("return"), [Symbol.asyncIterator]: () => facade });
    return facade;
  }

  /** Standard input is a file, which Node reads in the background, 64 KiB at a time, and never closes. */
  #standardInput() {
    const highWaterMark = 1 << 16;
    const read = () => {
      this.isReading = true;
      setImmediate(() => {
        this.isReading = false;
        const bytes = this.#take("stream", highWaterMark);
        this.#stream.push(bytes.length ? bytes : null);
      });
    };
    this.#stream = new (require("stream").Readable)({ read, highWaterMark, autoDestroy: false });
    const methods = ["setEncoding", "resume", "pause", "read"];
    return this.#emitter(this.#stream, ["data", "end", "readable", "error"], methods, { fd: 0, isTTY: undefined });
  }

  #lineReader(first, second, ...more) {
    const { input, output, terminal, crlfDelay, ...others } = first === this.#stdin ? { input: first, output: second } : first;
    only(input && input === this.#stdin && !terminal && !more.length && !Reflect.ownKeys(others).length);
    only(!output || output === this.process.stdout);
    const sink = output && { write: (text) => this.hasExited || output.write(text) };
    const real = require("readline").createInterface({ input: this.#stream, output: sink, terminal: false, crlfDelay });
    const question = (text, listener) => only(typeof text === "string") && real.question(text, this.#callback(listener));
    return this.#emitter(real, ["line", "close"], ["close", "pause", "resume", "prompt", "setPrompt"], { question });
  }
}

module.exports = { Model, giveUp, strict };
