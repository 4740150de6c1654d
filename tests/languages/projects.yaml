# Right projects that add two numbers, as editors and build tools lay them out.
# A file whose name starts with - must be left out of the program, and every other file kept.
# One whose name starts with ~ is left out at first, and the tests must bring it in.
python:
  a helper named setup:
    main.py: "from setup import read\nprint(sum(read()))"
    setup.py: "def read(): return map(int, input().split())"
  named like a test, beside an old draft:
    coding_test.py: &add_py "print(sum(map(int, input().split())))"
    -old/draft.py: print(11)
  named like a test, beside the untouched starter:
    test_1.py: *add_py
    -starter.py: pass
  named like a test, with a helper that reads:
    coding_test.py: "import utils\nprint(sum(utils.read()))"
    utils.py: &read_py "def read(): return map(int, input().split())"
  a data file beside the code:
    main.py: |
      import json, pathlib
      print(sum(map(int, input().split())) + json.loads((pathlib.Path(__file__).parent / "config.json").read_text()))
    config.json: "0"
    -notes.txt: later
  a data folder, opened from the top:
    src/main.py: "import os\nprint(sum(map(int, input().split())) + int(open(os.path.join('data', 'zero.txt')).read()))"
    data/zero.txt: "0"
  an input file that is used only when it is there:
    main.py: &optional |
      import os, sys
      for name in "input.txt", "numbers.txt":
          if os.path.exists(name): sys.stdin = open(name)
      print(sum(map(int, input().split())))
    -input.txt: 1 2
  the same under another name:
    main.py: *optional
    numbers.txt: 1 2
  data whose name is put together:
    main.py: "parts = [open(f'table{1}.txt'), open('part%02d.csv' % 2)]\nprint(sum(map(int, input().split())) + sum(int(part.read()) for part in parts))"
    table1.txt: "1"
    part02.csv: "-1"
    -settings.json: "{}"
  a module that is imported by a string, and a broken file that a string happens to name:
    main.py: "import importlib\nprint(importlib.import_module('maths').add(*map(int, input().split())) or 'draft')"
    maths.py: "def add(a, b): return a + b"
    -draft.py: "def ("
  a string that happens to be the name of an old file:
    main.py: "mode = 'legacy'\nprint(sum(map(int, input().split())))"
    -legacy.py: "def show(a):\n    print a"
  a package run with -m:
    adder/__main__.py: "from .core import add\nfrom . import reading\nprint(add(*reading.read()))"
    adder/__init__.py: ""
    adder/core.py: &lib_py "def add(a, b): return a + b"
    adder/reading.py: *read_py
    -setup.py: "from setuptools import setup\nsetup(name='adder')"
    -tests/test_core.py: "import pytest\nfrom adder.core import add\ndef test_add(): assert add(1, 2) == 3"
  the inside of a package:
    __main__.py: "from .core import add\nprint(add(*map(int, input().split())))"
    core.py: *lib_py
  a src layout with absolute imports:
    src/adder/cli.py: |
      from dataclasses import dataclass
      from adder import add
      @dataclass
      class Pair: a: "int"; b: "int"
      if __name__ == "__main__": print(add(*vars(Pair(*map(int, input().split()))).values()))
    src/adder/__init__.py: "from adder.core import add"
    src/adder/core.py: *lib_py
    -pyproject.toml: "[project]"
  an import from the package above:
    app/cli/run.py: "from ..maths.core import add\nprint(add(*map(int, input().split())))"
    app/maths/core.py: *lib_py
  a folder put on the path:
    main.py: "import sys, os\nsys.path.append(os.path.dirname(__file__) + '/lib')\nimport aid\nprint(sum(aid.read()))"
    lib/aid.py: *read_py
  a module imported by name:
    main.py: "import importlib\nprint(sum(importlib.import_module('aid').read()))"
    aid.py: *read_py
  helpers in a folder named bin:
    main.py: "from bin.aid import read\nprint(sum(read()))"
    bin/aid.py: *read_py
  a broken scratch file:
    main.py: *add_py
    -scratch.py: "def todo(:"
  a script that draws the program:
    main.py: "def go(): print(sum(map(int, input().split())))\nif __name__ == '__main__': go()"
    -draw.py: "import main\nprint(main.go)"
  a main.py that is only a library:
    run.py: "import main\nmain.main()"
    main.py: "def main(): print(sum(map(int, input().split())))"
  a unit test of the program:
    adder.py: "def add(a, b): return a + b\nif __name__ == '__main__': print(add(*map(int, input().split())))"
    -test_adder.py: "import unittest, adder\nclass T(unittest.TestCase):\n  def check(self, a): adder.add(a, a)\nunittest.main()"
  a helper that declares another encoding:
    main.py: "from aid import ONE\nprint(sum(map(int, input().split())) * len(ONE))"
    aid.py: "# -*- coding: latin-1 -*-\nONE = 'é'"
c:
  a Makefile with an include folder and tests:
    src/main.c: &main_c |
      #include <stdio.h>
      #include "maths.h"
      int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b)); }
    lib/maths.c: &maths_c "int add(int a, int b) { return a + b; }"
    include/maths.h: &maths_h "int add(int, int);"
    -tests/test_maths.c: "#include \"maths.h\"\nint main(void) { return add(1, 2) != 3; }"
    -Makefile: "all:"
  an older version of the helper:
    main.c: *main_c
    maths.c: *maths_c
    maths.h: *maths_h
    -maths_old.c: "int add(int a, int b) { return a - b; }"
  a helper and globals with no header:
    main.c: "#include <stdio.h>\nextern int a[2];\nint sum(void);\nint main() { scanf(\"%d %d\", a, a + 1); printf(\"%d\", sum()); }"
    sum.c: "extern int a[];\nint sum(void) { return a[0] + a[1]; }"
    globals.c: "int a[2];"
  a header with a body, and a source file that was only begun:
    main.c: *main_c
    maths.h: *maths_c
    -later.c: "#include \"maths.h\""
  a function that a macro defines:
    main.c: *main_c
    maths.h: *maths_h
    ~operators.c: "#include \"maths.h\"\n#define OPERATOR(name, sign) int name(int a, int b) { return a sign b; }\nOPERATOR(add, +)"
    -notes.c: "read both, then add them"
  an included source file and table:
    main.c: *main_c
    maths.h: "#include \"body.c\""
    body.c: "int add(int a, int b) { return a + b +\n#include \"zero.inc\"\n; }"
    zero.inc: "0"
cpp:
  CMake with an include folder:
    src/main.cpp: &main_cpp |
      #include <iostream>
      #include "maths.h"
      int main() { int a, b; std::cin >> a >> b; std::cout << add(a, b); }
    src/maths.cpp: "#include <maths.h>\nint add(int a, int b) { return a + b; }"
    include/maths.h: "#pragma once\nint add(int, int);"
    -CMakeLists.txt: include_directories(include)
    -cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp: "int main() {}"
    -test/maths_test.cpp: "#include <gtest/gtest.h>\nTEST(A, B) {}"
  a file that registers itself:
    main.cpp: "#include <cstdio>\n#include \"registry.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", chosen(a, b)); }"
    registry.h: "inline int (*chosen)(int, int);"
    ~plus.cpp: "#include \"registry.h\"\nstatic bool registered = chosen = [](int a, int b) { return a + b; };"
  a header in the wrong case:
    main.cpp: *main_cpp
    Maths.h: "inline int add(int a, int b) { return a + b; }"
  Visual Studio with backslashes and void main:
    App/App.cpp: |
      #include <iostream>
      #include "Model\Pair.h"
      void main() { Pair p; if (!(std::cin >> p)) return; [] { return; }(); std::cout << p.sum(); }
    App/Model/Pair.h: "#pragma once\n#include <iostream>\nstruct Pair { int a, b; int sum() const; };\nstd::istream& operator>>(std::istream&, Pair&);"
    App/Model/Sums.cpp: "#include \"Pair.h\"\nint Pair::sum() const { return a + b; }"
    App/Streams.cpp: "#include \"Model/Pair.h\"\nstd::istream& operator>>(std::istream& in, Pair& p) { return in >> p.a >> p.b; }"
  a namespace, a template body and an editor's template:
    adder.cpp: "#include <iostream>\n#include \"lib/maths.hpp\"\nint main() { int a, b; std::cin >> a >> b; std::cout << m::add(a, b) + m::zero(); }"
    include/lib/maths.hpp: "namespace m { int zero(); }\n#include \"maths.tpp\""
    include/lib/maths.tpp: "namespace m { template <class T> T add(T a, T b) { return a + b; } }"
    src/zero.cpp: "namespace m { int zero() { return 0; } }"
    -main.cpp: "#include <iostream>\nint main() { std::cout << \"Hello, World!\" << std::endl; return 0; }"
java:
  a JUnit test beside the program:
    src/Main.java: &main_java "public class Main { public static void main(String[] x) { var s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }"
    -src/TestMain.java: "import org.junit.Test;\npublic class TestMain { @Test public void ok() {} }"
    -src/Notes.java: "public class Notes { int todo( }"
  Maven with packages and a resource:
    src/main/java/org/app/App.java: |
      package org.app;
      import org.app.maths.*;
      import static org.app.io.Input.next;
      public class App { public static void main(String[] x) {
          int zero = new java.util.Scanner(App.class.getResourceAsStream("/zero.txt")).nextInt();
          System.out.println(Adder.add(next(), next()) + zero); } }
    src/main/java/org/app/maths/Adder.java: "package org.app.maths;\npublic class Adder { public static int add(int a, int b) { return a + b; } public static void main(String[] x) { add(1, 2); } }"
    src/main/java/org/app/io/Input.java: "package org.app.io;\npublic class Input { static java.util.Scanner s = new java.util.Scanner(System.in); public static int next() { return s.nextInt(); } }"
    src/main/resources/zero.txt: "0"
    -src/test/java/org/app/AppTest.java: "package org.app;\nimport org.junit.jupiter.api.Test;\nclass AppTest { @Test void ok() { App.main(null); } }"
    -pom.xml: <project/>
  Eclipse with a module and an import that nothing uses:
    src/app/CodingTest.java: "package app;\nimport util.*;\npublic class CodingTest { public static void main(String[] x) { var s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }"
    src/util/Spare.java: "package util;\npublic class Spare {}"
    -src/module-info.java: "module app {}"
  two classes with a main in one file:
    Prog.java: |
      class Aaa { public static void main(String[] a) { System.out.println("self test"); } }
      class Prog { public static void main(String[] a) { var s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } }
javascript:
  npm with tests and settings:
    src/index.js: "const { add } = require('./lib');\nconsole.log(add(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)) + require('../zero'));"
    src/lib/index.js: "exports.add = (a, b) => a + b;"
    zero.json: "0"
    -test/add.test.js: "const { add } = require('../src/lib');\ntest('adds', () => expect(add(1, 2)).toBe(3));"
    -jest.config.js: "module.exports = {};"
    -package.json: "{}"
  a path that is joined:
    app.js: "const add = require(require('path').join(__dirname, 'lib', 'add'));\nconsole.log(add(...require('fs').readFileSync(0, 'utf8').split(' ').map(Number)));"
    lib/add.js: "module.exports = (a, b) => a + b;"
  ES modules:
    app.js: "import fs from 'node:fs';\nimport add from './add.js';\nconsole.log(add(...fs.readFileSync(0, 'utf8').split(' ').map(Number)));"
    add.js: "export default (a, b) => a + b;"
    -package.json: '{"type": "module"}'
  a helper that reads as it is loaded:
    app.js: "const [a, b] = require('./numbers');\nconsole.log(a + b);"
    numbers.js: "const text = require('fs').readFileSync(0, 'utf8');\nmodule.exports = text.split(' ').map(Number);"
rust:
  Cargo with a library and nested modules:
    src/main.rs: |
      use my_adder::add;
      fn main() { println!("{}", add(&std::io::stdin().lines().next().unwrap().unwrap())); }
    src/lib.rs: "mod maths;\npub use crate::maths::parse::add;"
    src/maths.rs: "pub mod parse;"
    src/maths/parse.rs: "pub fn add(line: &str) -> i64 { line.split(' ').map(|x| x.parse::<i64>().unwrap()).sum() }"
    Cargo.toml: "[package]\nname = \"my-adder\""
    -build.rs: "fn main() {}"
    -tests/add.rs: "#[test] fn adds() {}"
swift:
  SwiftPM with two targets:
    Sources/App/main.swift: "import Maths\nprint(readLine()!.numbers.reduce(0, add))"
    Sources/Maths/Add.swift: "public func add(_ a: Int, _ b: Int) -> Int { a + b }"
    Sources/Maths/Text.swift: "extension String { public var numbers: [Int] { split(separator: \" \").map { Int($0)! } } }"
    -Package.swift: "import PackageDescription\nlet package = Package(name: \"App\")"
    -Tests/MathsTests/AddTests.swift: "import XCTest\nfinal class AddTests: XCTestCase {}"
typescript:
  npm with types, tests and settings:
    src/index.ts: "import { readFileSync } from 'fs';\nimport add from './maths/add.js';\nimport { parse } from './text';\nimport type { Pair } from './types';\nconsole.log(add(parse(readFileSync(0, 'utf8')) as Pair));"
    src/maths/add.ts: "import { Pair } from '../types';\nimport zero from '../../zero.json';\nexport default ([a, b]: Pair) => a + b + zero;"
    src/text/index.ts: "export const parse = (text: string) => text.split(' ').map(Number);"
    src/types.ts: "export type Pair = [number, number];"
    zero.json: "0"
    -src/globals.d.ts: "declare const VERSION: string;"
    -test/add.test.ts: "import { test } from 'vitest';\nimport add from '../src/maths/add';\ntest('adds', () => add([1, 2]));"
    -dist/index.js: "console.log(require('fs').readFileSync(0));"
    -tsconfig.json: "{}"
csharp:
  Visual Studio, with a partial class, extension methods and a global using:
    App/Program.cs: "using App.Unused;\nnamespace App;\ninternal class Program { static void Main() => Console.WriteLine(new Adder(Console.ReadLine().Numbers()).Sum); }"
    App/Maths/Adder.cs: "namespace App.Maths { partial class Adder { int[] items; public Adder(int[] all) { items = all; } } }"
    App/Maths/Adder.Sum.cs: "namespace App.Maths { partial class Adder { public int Sum => items.Sum(); } }"
    App/Text.cs: "static class Text { public static int[] Numbers(this string line) => line.Split().Select(int.Parse).ToArray(); }"
    App/Unused/Spare.cs: "namespace App.Unused;\nclass Spare {}"
    App/Usings.cs: "global using App.Maths;"
    -App/App.csproj: "<Project Sdk=\"Microsoft.NET.Sdk\" />"
    -App/obj/Debug/net8.0/App.GlobalUsings.g.cs: "global using global::System.Net.Http;"
    -App/obj/Debug/net8.0/App.AssemblyInfo.cs: "[assembly: System.Reflection.AssemblyTitleAttribute(\"App\")]"
    -App.Tests/Usings.cs: "global using Xunit;"
    -App.Tests/AdderTests.cs: "namespace App.Tests;\npublic class AdderTests { [Fact] public void Adds() {} }"
go:
  a module with packages and tests:
    cmd/sum/main.go: "package main\nimport (\"fmt\"; \"example.org/sum/internal/maths\")\nfunc main() { fmt.Println(maths.Add(read())) }"
    cmd/sum/read.go: "package main\nimport \"fmt\"\nfunc read() (a, b int) { fmt.Scan(&a, &b); return a + offset, b }"
    cmd/sum/offset.go: "package main\nvar offset = 1"
    cmd/sum/start.go: "package main\nfunc init() { offset-- }"
    internal/maths/add.go: "package maths\nimport \"example.org/sum/sort\"\nfunc Add(a, b int) int { return a + b + sort.Zero }"
    sort/zero.go: "package sort\nconst Zero = 0"
    -internal/maths/add_test.go: "package maths\nimport \"testing\"\nfunc TestAdd(t *testing.T) {}"
    -go.mod: "module example.org/sum"
