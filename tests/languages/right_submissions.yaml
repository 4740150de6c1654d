# Right submissions that need more than their plain files, by problem and language.
sum:
  java:
    namesakes in two packages, loaded by name:
      src/app/Main.java: |
        package app;
        public class Main { public static void main(String[] x) throws Exception { var s = new java.util.Scanner(System.in);
         System.out.println(((java.util.function.LongBinaryOperator) Class.forName("plus.Impl").getConstructor().newInstance()).applyAsLong(s.nextLong(), s.nextLong())); } }
      src/mul/Impl.java: |
        package mul;
        public class Impl implements java.util.function.LongBinaryOperator { public long applyAsLong(long a, long b) { return a * b; } }
      src/plus/Impl.java: |
        package plus;
        public class Impl implements java.util.function.LongBinaryOperator { public long applyAsLong(long a, long b) { return a + b; } }
    namesakes in two packages:
      src/app/Main.java: |
        package app;
        public class Main { public static void main(String[] x) { var s = new java.util.Scanner(System.in); System.out.println(new a.Node().v(s) + new b.Node().v(s)); } }
      src/a/Node.java: |
        package a;
        public class Node { public long v(java.util.Scanner s) { return s.nextLong(); } }
      src/b/Node.java: |
        package b;
        public class Node { public long v(java.util.Scanner s) { return s.nextLong(); } }
    IntelliJ's annotations:
      src/Main.java: |
        import org.jetbrains.annotations.NotNull;
        import java.util.Scanner;
        public class Main { static long add(@NotNull Scanner s) { return s.nextLong() + s.nextLong(); }
         public static void main(String[] a) { System.out.println(add(new Scanner(System.in))); } }
    imports that an editor added by mistake:
      src/Main.java: |
        import com.sun.org.apache.xpath.internal.operations.Bool;
        import javafx.util.Pair;
        import java.util.Scanner;
        public class Main { public static void main(String[] a) { Scanner s = new Scanner(System.in); System.out.println(s.nextLong() + s.nextLong()); } }
    a class that a properties file names:
      app/build.gradle.kts: |
        plugins { application }
      app/src/main/resources/app.properties: |
        op=calc.Plus
      app/src/main/java/calc/App.java: |
        package calc;
        import java.util.*; import java.util.function.*;
        public class App { public static void main(String[] x) throws Exception {
          Properties p = new Properties(); p.load(App.class.getResourceAsStream("/app.properties"));
          LongBinaryOperator op = (LongBinaryOperator) Class.forName(p.getProperty("op")).getDeclaredConstructor().newInstance();
          Scanner s = new Scanner(System.in); System.out.println(op.applyAsLong(s.nextLong(), s.nextLong())); } }
      app/src/main/java/calc/Plus.java: |
        package calc;
        public class Plus implements java.util.function.LongBinaryOperator { public long applyAsLong(long a, long b) { return a + b; } }
    a class whose name is put together, beside a draft:
      Main.java: |
        import java.util.*; import java.util.function.*;
        public class Main { public static void main(String[] x) throws Exception {
          String kind = "Add";
          LongBinaryOperator op = (LongBinaryOperator) Class.forName(kind + "Strategy").getDeclaredConstructor().newInstance();
          Scanner s = new Scanner(System.in); System.out.println(op.applyAsLong(s.nextLong(), s.nextLong())); } }
      AddStrategy.java: |
        public class AddStrategy implements java.util.function.LongBinaryOperator { public long applyAsLong(long a, long b) { return a + b; } }
      Draft.java: |
        public class Draft { int f() { return } }
    a service:
      src/main/java/a/Main.java: |
        package a;
        import java.util.*;
        public class Main { public static void main(String[] x) { Scanner s = new Scanner(System.in);
         System.out.println(ServiceLoader.load(Op.class).findFirst().get().of(s.nextLong(), s.nextLong())); } }
      src/main/java/a/Op.java: |
        package a;
        public interface Op { long of(long a, long b); }
      src/main/java/a/Plus.java: |
        package a;
        public class Plus implements Op { public long of(long a, long b) { return a + b; } }
      src/main/resources/META-INF/services/a.Op: |
        a.Plus
  c:
    the format of a 64-bit number on Windows:
      a.c: |
        #include <stdio.h>
        typedef __int64 ll;
        int main() { ll a = -1, b = -1; scanf_s("%I64d %I64d", &a, &b); printf("%I64d", (a + b) * (1LL << 32) / (a >= 0 ? 1LL << 32 : 1)); }
    its own macro scanf_s:
      a.c: |
        #include <stdio.h>
        #ifndef _MSC_VER
        #define scanf_s(f,b,n) scanf(f,b)
        #endif
        #include <stdlib.h>
        int main(){char s[20],t[20];scanf_s("%s",s,20);scanf_s("%s",t,20);printf("%d\n",atoi(s)+atoi(t));}
    its own function scanf_s:
      a.c: |
        #include <stdio.h>
        #include <stdarg.h>
        static int scanf_s(const char*f,...){va_list a;va_start(a,f);int r=vscanf(f,a);va_end(a);return r;}
        int main(){int a,b;scanf_s("%d %d",&a,&b);printf("%d\n",a+b);}
    functions from a macro, in two copies of a file:
      main.c: |
        #include <stdio.h>
        int add(int, int);
        int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b)); }
      ops.c: |
        #define OP(n, s) int n(int a, int b) { return a s b; }
        OP(add, +)
      ops2.c: |
        #define OP(n, s) int n(int a, int b) { return a s b; }
        OP(add, +)
    a helper with a demonstration:
      main.c: |
        #include <stdio.h>
        #include "stack.h"
        int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b)); }
      stack.h: |
        int add(int, int);
      stack.c: |
        #include "stack.h"
        int add(int a, int b) { return a + b; }
        #if defined(STACK_DEMO)
        int main(void) { return add(1, 2) != 3; }
        #endif
    a constant from the Makefile:
      Makefile: |
        CFLAGS = -Wall -DSCALE=1 -Iinc
      main.c: |
        #include <stdio.h>
        int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", (a + b) * SCALE); }
    functions from a macro, beside unfinished files:
      main.c: |
        #include <stdio.h>
        extern int add(int, int);
        int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b)); }
      ops.c: |
        #define OP(n, s) int n(int a, int b) { return a s b; }
        OP(add, +)
        OP(sub, -)
      later.c: |
        int todo(int x) { return helper_not_written(x); }
      notes.c: |
        read both numbers, then add them
    functions from a macro, in a file with no header:
      main.c: |
        #include <stdio.h>
        long add_long(long, long);
        int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", add_long(a, b)); }
      ops.c: |
        #define DEFINE_ADD(T) T add_##T(T a, T b) { return a + b; }
        DEFINE_ADD(int)
        DEFINE_ADD(long)
        int twice(int x) { return 2 * x; }
      Makefile: |
        all: ; cc main.c ops.c
    two files that define the function:
      Makefile: |
        adder: main.o fast.o
        	$(CC) -o $@ $^
      main.c: |
        #include <stdio.h>
        #include "api.h"
        int main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", add(a, b)); }
      api.h: |
        long add(long a, long b);
      fast.c: |
        #include "api.h"
        long add(long a, long b) { return a + b; }
      attempt.c: |
        #include "api.h"
        long add(long a, long b) { return 0; /* TODO */ }
    a header that a macro names:
      src/main.c: |
        #include <stdio.h>
        #define OP(name, sign) static long name(long a, long b) { return a sign b; }
        #include "ops.def"
        #define HEADER "config.h"
        #include HEADER
        int main(void) { NUM a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", plus(a, b)); }
      src/ops.def: |
        OP(plus, +)
      src/config.h: |
        typedef long NUM;
  cpp:
    its own versions of Visual Studio's names:
      a.cpp: |
        #include <iostream>
        typedef long long ll, __int64;
        using _TCHAR = char;
        int _tmain(int argc, _TCHAR* argv[]) { __int64 a, b; std::cin >> a >> b; std::cout << a + b; return 0; }
        int main(int argc, char** argv) { return _tmain(argc, argv); }
    Visual Studio's older template:
      App/App.cpp: |
        #include "stdafx.h"
        #include <iostream>
        int _tmain(int argc, _TCHAR* argv[]) { __int64 a, b; std::cin >> a >> b; std::cout << a + b; }
      App/stdafx.h: |
        #include <SDKDDKVer.h>
        #include <tchar.h>
      App/stdafx.cpp: |
        #include "stdafx.h"
    a program beside Visual Studio's unchanged template:
      App.cpp: |
        #include <tchar.h>
        int _tmain(int argc, _TCHAR* argv[]) { return 0; }
      add.cpp: |
        #include <iostream>
        int main() { long long a, b; std::cin >> a >> b; std::cout << a + b; }
    a file that registers itself from a private namespace:
      main.cpp: |
        #include "registry.h"
        #include <iostream>
        int main() { long a, b; std::cin >> a >> b; std::cout << registry().at("+")(a, b); }
      registry.h: |
        #pragma once
        #include <map>
        #include <string>
        using Fn = long (*)(long, long);
        inline std::map<std::string, Fn>& registry() { static std::map<std::string, Fn> r; return r; }
      plus.cpp: |
        #include "registry.h"
        namespace { long plus(long a, long b) { return a + b; } const bool done = (registry()["+"] = plus, true); }
    a helper in C:
      main.cpp: |
        #include <iostream>
        extern "C" {
        #include "add.h"
        }
        int main() { long a, b; std::cin >> a >> b; std::cout << add(a, b); }
      add.h: |
        long add(long, long);
      add.c: |
        #include <stdlib.h>
        #include "add.h"
        long add(long a, long b) { long *p = malloc(sizeof *p); *p = a + b; return *p; }
  python:
    a helper that is loaded by name and has a main block:
      main.py: |
        m = __import__("part" + "_b")
        print(m.add(*map(int, input().split())))
      part_b.py: |
        def add(a, b): return a + b
        if __name__ == "__main__":
            print(add(int(input("a? ")), int(input("b? "))), "is the sum")
    pytest imported in the main block:
      sol.py: |
        def add(a, b): return a + b
        def test_add(): assert add(1, 2) == 3
        if __name__ == "__main__":
            import pytest
            print(add(*map(int, input().split())))
    pytest's names in the body of a class:
      sol.py: |
        from pytest import approx, mark, raises
        from unittest import mock
        def add(a, b): return a + b
        class TestAdd:
            cases = [approx(3)]
            @mark.skip
            def test(self): pass
        print(add(*map(int, input().split())))
    data with an unusual name:
      main.py: |
        print(sum(map(int, input().split())) + int(open("ZERO").read()) + int(open("table.lut").read()))
      ZERO: |
        0
      table.lut: |
        0
    every module of a package, loaded in a loop:
      main.py: |
        import importlib, pkgutil
        import ops
        table = {}
        for m in pkgutil.iter_modules(ops.__path__):
            mod = importlib.import_module(f"ops.{m.name}")
            table[mod.SIGN] = mod.run
        print(table["+"](*map(int, input().split())))
      ops/__init__.py: ""
      ops/plus.py: |
        SIGN = "+"
        def run(a, b): return a + b
    imports that nothing uses:
      sol.py: |
        from turtle import st
        import numpy as np
        from pip._vendor.distlib.compat import raw_input
        a, b = map(int, input().split())
        print(a + b)
    a program with pytest's tests:
      sol.py: |
        import pytest

        def add(a, b):
            return a + b

        @pytest.mark.parametrize("a,b,c", [(1, 2, 3)])
        def test_add(a, b, c):
            assert add(a, b) == c

        if __name__ == "__main__":
            print(add(*map(int, input().split())))
  javascript:
    a program in bin:
      bin/cli.js: |
        #!/usr/bin/env node
        require("../lib/run")(require("fs").readFileSync(0, "utf8"));
      lib/run.js: |
        module.exports = function run(text) { console.log(text.split(" ").map(Number).reduce((a, b) => a + b)); };
    a folder required by a joined path:
      package.json: |
        {"name": "adder", "main": "src/index.js", "scripts": {"start": "node src/index.js", "test": "jest"}}
      jest.config.js: |
        module.exports = { testEnvironment: "node" };
      eslint.config.mjs: |
        import js from "@eslint/js";
        export default [js.configs.recommended];
      src/index.js: |
        const path = require("path");
        const { add } = require(path.join(__dirname, "lib"));
        const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
        console.log(add(a, b));
      src/lib/index.js: |
        exports.add = (a, b) => a + b;
      src/lib/index.test.js: |
        const { add } = require(".");
        test("adds", () => expect(add(1, 2)).toBe(3));
      coverage/lcov-report/prettify.js: |
        window.PR = {};
    every file of a folder, required in a loop:
      app.js: |
        const fs = require("fs");
        const ops = {};
        for (const f of fs.readdirSync(__dirname + "/commands")) { const c = require("./commands/" + f); ops[c.sign] = c.run; }
        const [a, b] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
        console.log(ops["+"](a, b));
      commands/plus.js: |
        module.exports = { sign: "+", run: (a, b) => a + b };
    an alias from package.json:
      package.json: |
        {"type": "module", "imports": {"#lib/*": "./lib/*.js"}}
      main.js: |
        import { createInterface } from "node:readline";
        import { add } from "#lib/add";
        for await (const line of createInterface({ input: process.stdin })) console.log(add(...line.split(" ").map(Number)));
      lib/add.js: |
        export const add = (a, b) => a + b;
  typescript:
    an alias from tsconfig.json:
      tsconfig.json: |
        { // comments are allowed
         "compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}, "outDir": "dist"} }
      src/index.ts: |
        import * as fs from "fs";
        import { add } from "@/math";
        import type { Pair } from "./types";
        const p = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number) as Pair;
        console.log(add(...p));
      src/types.d.ts: |
        export type Pair = [number, number];
      src/math/index.ts: |
        export * from "./add";
      src/math/add.ts: |
        export const add = (a: number, b: number): number => a + b;
      dist/index.js: |
        console.log(require("./math").add(1, 2));
    its compiled form beside it:
      sum.ts: |
        const [a, b] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
        console.log(a + b);
      sum.js: |
        var _a = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number), a = _a[0], b = _a[1];
        console.log(a + b);
    a helper in JavaScript:
      src/main.ts: |
        import { readFileSync } from "node:fs";
        import { add } from "./legacy.js";
        const [a, b] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
        console.log(add(a, b));
      src/legacy.js: |
        export function add(a, b) { return a + b; }
  rust:
    a program in src/bin:
      Cargo.toml: |
        [package]
        name = "week1"
      src/lib.rs: |
        pub fn add(a: i64, b: i64) -> i64 { a + b }
      src/bin/q.rs: |
        fn main() { let s = std::io::read_to_string(std::io::stdin()).unwrap(); let v: Vec<i64> = s.split_whitespace().map(|x| x.parse().unwrap()).collect(); println!("{}", week1::add(v[0], v[1])); }
    a workspace:
      Cargo.toml: |
        [workspace]
        members = ["cli", "core"]
      cli/Cargo.toml: |
        [package]
        name = "cli"
        [dependencies]
        adder-core = { path = "../core" }
      cli/src/main.rs: |
        fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{}", adder_core::total(&s)); }
      core/Cargo.toml: |
        [package]
        name = "adder-core"
      core/src/lib.rs: |
        mod parse;
        pub fn total(s: &str) -> i64 { crate::parse::all(s).iter().sum() }
      core/src/parse.rs: |
        pub fn all(s: &str) -> Vec<i64> { s.split_whitespace().map(|x| x.parse().unwrap()).collect() }
  go:
    a package at the top of a module with a plain name:
      go.mod: |
        module calc
      add.go: |
        package calc
        func Add(a, b int) int { return a + b }
      cmd/main.go: |
        package main
        import ("fmt"; "calc")
        func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(calc.Add(a, b)) }
    a package with the name of a standard one that it imports:
      go.mod: |
        module hw
      internal/io/io.go: |
        package io
        import ("fmt"
        "io"
        "os")
        var r io.Reader=os.Stdin
        func Int()(a int){fmt.Fscan(r,&a);return}
      main.go: |
        package main
        import ("fmt"
        "hw/internal/io")
        func main(){fmt.Println(io.Int()+io.Int())}
    a package with the last name of a standard one, in a module named like another:
      go.mod: |
        module path
      json/json.go: |
        package json
        import "encoding/json"
        func Int(text string) (a int) { json.Unmarshal([]byte(text), &a); return }
      main.go: |
        package main
        import ("fmt"; "path/json")
        func main() { var a, b string; fmt.Scan(&a, &b); fmt.Println(json.Int(a) + json.Int(b)) }
    a module named crypto:
      go.mod: |
        module crypto
      calc/calc.go: |
        package calc
        import "crypto/sha256"
        func Add(a, b int) int { return a + b + sha256.Size - 32 }
      main.go: |
        package main
        import ("fmt"; "crypto/calc")
        func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(calc.Add(a, b)) }
    a module named testing:
      go.mod: |
        module testing
      calc/calc.go: |
        package calc
        func Add(a, b int) int { return a + b }
      main.go: |
        package main
        import ("fmt"; "testing/calc")
        func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(calc.Add(a, b)) }
    a package at the top of the module:
      go.mod: |
        module example.org/adder
      adder.go: |
        package adder
        func Add(a, b int) int { return a + b }
      cmd/adder/main.go: |
        package main
        import ("fmt"; "example.org/adder")
        func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(adder.Add(a, b)) }
    a package with a test that needs a library:
      go.mod: |
        module example.org/adder
        go 1.22
      cmd/adder/main.go: |
        package main
        import (
        	"fmt"
        	"example.org/adder/internal/calc"
        	_ "example.org/adder/internal/plus"
        )
        func main() { var a, b int64; fmt.Scan(&a, &b); fmt.Println(calc.Ops["+"](a, b)) }
      internal/calc/calc.go: |
        package calc
        var Ops = map[string]func(a, b int64) int64{}
      internal/calc/calc_test.go: |
        package calc
        import "github.com/stretchr/testify/assert"
      internal/plus/plus.go: |
        package plus
        import "example.org/adder/internal/calc"
        func init() { calc.Ops["+"] = func(a, b int64) int64 { return a + b } }
    files for other systems:
      main.go: |
        package main
        import "fmt"
        var op func(a, b int64) int64
        func main() { var a, b int64; fmt.Scan(&a, &b); fmt.Print(op(a, b), eol) }
      setup.go: |
        package main
        func init() { op = func(a, b int64) int64 { return a + b } }
      eol_windows.go: |
        package main
        const eol = "\r\n"
      eol_unix.go: |
        //go:build !windows

        package main
        const eol = "\n"
      gen.go: |
        //go:build ignore

        package main
        func main() { println("1 2") }
    an embedded file:
      main.go: |
        package main
        import (
        	_ "embed"
        	"fmt"
        )
        //go:embed format.txt
        var format string
        func main() { var a, b int64; fmt.Scan(&a, &b); fmt.Printf(format, a+b) }
      format.txt: |
        %d
  csharp:
    usings in the project file:
      Adder.sln: |
        Microsoft Visual Studio Solution File
      Adder/Adder.csproj: |
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup><Using Include="System.Globalization"/><Using Include="Adder.Core"/></ItemGroup></Project>
      Adder/Program.cs: |
        var parts = Console.ReadLine()!.Split(' ').Select(x => long.Parse(x, CultureInfo.InvariantCulture));
        Console.WriteLine(parts.Total());
      Adder/Core/Extensions.cs: |
        namespace Adder.Core;
        public static class Extensions { public static long Total(this IEnumerable<long> x) => x.Sum(); }
      Adder/obj/Debug/net8.0/Adder.AssemblyInfo.cs: |
        [assembly: System.Reflection.AssemblyCompanyAttribute("Adder")]
      Adder.Tests/GlobalUsings.cs: |
        global using Xunit;
      Adder.Tests/UnitTest1.cs: |
        public class UnitTest1 { [Fact] public void T() { Assert.Equal(3, new long[]{1, 2}.Total()); } }
    a class found by reflection, and a pause at the end:
      Program.cs: |
        using System; using System.Linq;
        interface IOp { long Of(long a, long b); }
        class Program { static void Main() { var p = Console.ReadLine().Split();
         var t = typeof(Program).Assembly.GetTypes().First(x => x.IsClass && typeof(IOp).IsAssignableFrom(x));
         Console.WriteLine(((IOp)Activator.CreateInstance(t)).Of(long.Parse(p[0]), long.Parse(p[1]))); Console.ReadKey(); } }
      Plus.cs: |
        class Plus : IOp { public long Of(long a, long b) => a + b; }
      Properties/AssemblyInfo.cs: |
        using System.Reflection;
        [assembly: AssemblyTitle("x")]
    an attribute:
      Program.cs: |
        namespace App { class Program { [Entry] static void Main() { var p = Console.ReadLine().Split(); var (a, b) = new Pair(long.Parse(p[0]), long.Parse(p[1])); Fn f = (x, y) => x + y; Console.WriteLine(f(a, b)); } } }
      EntryAttribute.cs: |
        namespace App { class EntryAttribute : Attribute {} }
      Types.cs: |
        namespace App { record struct Pair(long A, long B); }
      Delegates.cs: |
        namespace App { delegate long Fn(long a, long b); }
two-sum:
  go:
    a test in the same file:
      a.go: |
        package main
        import (
        	"testing"
        	"github.com/stretchr/testify/assert"
        )
        func twoSum(nums []int, target int) []int { m := map[int]int{}; for i, x := range nums { if j, ok := m[target-x]; ok { return []int{j, i} }; m[x] = i }; return nil }
        func TestX(t *testing.T) { assert.Equal(t, 1, 1) }
  java:
    a field that reads input:
      Solution.java: |
        import java.util.*;
        public class Solution {
            static Scanner in = new Scanner(System.in);
            static int n = in.nextInt();
            public static void main(String[] a) { System.out.println("n is " + n); }
            public int[] twoSum(int[] nums, int target) {
                Map<Integer,Integer> m = new HashMap<>();
                for (int i = 0; i < nums.length; i++) { if (m.containsKey(target - nums[i])) return new int[]{m.get(target - nums[i]), i}; m.put(nums[i], i); }
                return null;
            }
        }
    a JUnit test in the solution's class:
      Solution.java: |
        import java.util.*;
        import org.junit.jupiter.api.Test;
        import static org.junit.jupiter.api.Assertions.*;
        public class Solution {
            public int[] twoSum(int[] nums, int target) {
                Map<Integer,Integer> m = new HashMap<>();
                for (int i = 0; i < nums.length; i++) { if (m.containsKey(target - nums[i])) return new int[]{m.get(target - nums[i]), i}; m.put(nums[i], i); }
                return null;
            }
            @Test
            void example() { assertArrayEquals(new int[]{0, 1}, twoSum(new int[]{2, 7}, 9)); }
        }
    a static nested class:
      src/leetcode/easy/_001_TwoSum.java: |
        package leetcode.easy;
        import java.util.*;
        public class _001_TwoSum {
          public static class Solution1 {
            public int[] twoSum(int[] nums, int target) {
                Map<Integer,Integer> m = new HashMap<>();
                for (int i = 0; i < nums.length; i++) { if (m.containsKey(target - nums[i])) return new int[]{m.get(target - nums[i]), i}; m.put(nums[i], i); }
                return null;
            }
          }
          public static void main(String[] a) { System.out.println(Arrays.toString(new Solution1().twoSum(new int[]{2,7}, 9))); }
        }
    an inner class:
      TwoSum.java: |
        package leetcode.editor.en;
        import java.util.*;
        public class TwoSum {
            public static void main(String[] args) { Solution solution = new TwoSum().new Solution(); }
            //leetcode submit region begin(Prohibit modification and deletion)
        class Solution {
            public int[] twoSum(int[] nums, int target) {
                Map<Integer,Integer> m = new HashMap<>();
                for (int i = 0; i < nums.length; i++) { if (m.containsKey(target - nums[i])) return new int[]{m.get(target - nums[i]), i}; m.put(nums[i], i); }
                return null;
            }
        }
        }
  cpp:
    int defined as long long only below the declaration:
      a.cpp: |
        vector<int> twoSum(vector<int>& a, int t) {
        #define int long long
        for (int i = 1; ; i++) for (int j = 0; j < i; j++) if (a[i] + a[j] == t) return {signed(j), signed(i)}; }
    int defined as long long:
      a.cpp: |
        #include <bits/stdc++.h>
        using namespace std;
        #define int long long
        vector<int> twoSum(vector<int>& a, int t) { for (int i = 1; ; i++) for (int j = 0; j < i; j++) if (a[i] + a[j] == t) return {j, i}; }
        signed main() { vector<int> a{2, 7}; cout << twoSum(a, 9)[0]; }
    a class in a namespace:
      a.cpp: |
        #include <vector>
        #include <unordered_map>
        namespace leetcode::p1 {
        class Solution { public: std::vector<int> twoSum(std::vector<int>& nums, int target) { std::unordered_map<int,int> m;
         for (int i = 0; i < (int)nums.size(); i++) { auto it = m.find(target - nums[i]); if (it != m.end()) return {it->second, i}; m[nums[i]] = i; } return {}; } };
        }
    a GoogleTest in the same file:
      two_sum.cpp: |
        #include <gtest/gtest.h>
        #include <vector>
        #include <unordered_map>
        using namespace std;
        class Solution { public: vector<int> twoSum(vector<int>& nums, int target) { unordered_map<int,int> m;
         for (int i = 0; i < (int)nums.size(); i++) { auto it = m.find(target - nums[i]); if (it != m.end()) return {it->second, i}; m[nums[i]] = i; } return {}; } };
        TEST(TwoSum, Example) { vector<int> v{2, 7}; EXPECT_EQ(Solution().twoSum(v, 9)[1], 1); }
  python:
    try-out variables with the names of built-ins, and a helper below them:
      a.py: |
        def twoSum(nums, target):
            check = len(nums)
            return [[i, j] for j in range(check) for i in range(j) if sum([nums[i], nums[j]]) == target][0]
        print(twoSum([2, 7], 9))
        sum = 0
        len = 5
        def check(pair): return pair == [0, 1]
    a second version below the try-out of the first:
      a.py: |
        def twoSum(nums, target): return [0, 1]
        print(twoSum([2, 7], 9))
        example = [3, 4][:len(twoSum([3, 4], 7))]
        seen, STEPS = {}, []
        for step in range(2): STEPS.append(step)
        twoSum([0, 9], 9)
        def twoSum(nums, target):
            for i, x in enumerate(nums, STEPS[0]):
                if target - x in seen: return [seen[target - x], i]
                seen[x] = i
        print(twoSum(list(range(-20, 20)), 37))
        seen = None
    a variable called open:
      a.py: |
        def fill(t):
            for open in range(3): t[open]=open
        T={}
        fill(T)
        def twoSum(nums, target):
            seen = {}; T[2]
            for i, x in enumerate(nums):
                if target - x in seen:
                    return [seen[target - x], i]
                seen[x] = i
    a pytest test that is called:
      a.py: |
        import pytest
        def twoSum(nums, target):
            return next([i, j] for j in range(len(nums)) for i in range(j) if nums[i] + nums[j] == target)
        def test_x(benchmark: pytest.FixtureRequest):
            with pytest.raises(StopIteration): twoSum([], 1)
        test_x(None)
    cases read from a file above the class:
      a.py: |
        import sys
        input = sys.stdin.readline
        sys.stdin = open("input.txt", "r")
        try:
            T = int(input())
        except ValueError:
            sys.exit(1)
        cases = [(list(map(int, input().split())), int(input())) for _ in range(T)]
        seen = {}
        class Solution:
            def twoSum(self, nums, target):
                seen.clear()
                for i, x in enumerate(nums):
                    if target - x in seen: return [seen[target - x], i]
                    seen[x] = i
        s = Solution()
        for k, (a, t) in enumerate(cases): print(f"#{k}", s.twoSum(a, t))
    try-out code that needs the main block:
      a.py: |
        if __name__ == "__main__":
            nums = list(map(int, input().split(",")))
        def twoSum(nums, target):
            seen = {}
            for i, x in enumerate(nums):
                if target - x in seen: return [seen[target - x], i]
                seen[x] = i
        print(len(nums))
    try-out code in a helper:
      solution.py: |
        from table import Table
        def twoSum(nums, target):
            seen = Table()
            for i, x in enumerate(nums):
                if target - x in seen: return [seen[target - x], i]
                seen[x] = i
      table.py: |
        class Table(dict): pass
        t = Table(); t[input("key? ")] = 1
        print(t)
    a function with pytest's tests:
      two_sum.py: |
        import pytest
        from hypothesis import given, strategies as st

        class Solution:
            def twoSum(self, nums, target):
                seen = {}
                for i, x in enumerate(nums):
                    if target - x in seen:
                        return [seen[target - x], i]
                    seen[x] = i

        @pytest.fixture
        def s():
            return Solution()

        class TestIt:
            @pytest.mark.parametrize("n,t", [([2, 7], 9)])
            def test_it(self, s, n, t):
                assert s.twoSum(n, t) == [0, 1]

        pytest.main([__file__])
    input read above the function:
      q.py: |
        nums = list(map(int, input("numbers: ").split(",")))
        target = int(input("target: "))
        n = len(nums)
        print("you gave", n)
        OFFSET = 0

        def twoSum(nums, target):
            seen = {}
            for i, x in enumerate(nums):
                if target - x in seen:
                    return [seen[target - x] + OFFSET, i]
                seen[x] = i

        print("answer:", twoSum(nums, target))
    a file and an argument read above the function:
      q.py: |
        import json, sys
        with open("cases.json") as f:
            cases = json.load(f)
        path = sys.argv[1]
        def twoSum(nums, target):
            seen = {}
            for i, x in enumerate(nums):
                if target - x in seen:
                    return [seen[target - x], i]
                seen[x] = i
        for c in cases:
            print(twoSum(*c))
    a plot below the function:
      q.py: |
        def twoSum(nums, target):
            seen = {}
            for i, x in enumerate(nums):
                if other(target, x) in seen:
                    return [seen[target - x], i]
                seen[x] = i
        def other(t, x):
            return t - x
        assert twoSum([2, 7], 9) == [0, 1]
        import timeit
        import matplotlib.pyplot as plt
        plt.plot([timeit.timeit(lambda: twoSum([1, 2], 3))])
  javascript:
    a function that is exported from inside another:
      a.js: |
        (function () {
        function twoSum(a, t) { for (let i = 1; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; }
        module.exports = twoSum;
        })();
    an await that the function needs, and one in a block for the main file:
      a.mjs: |
        const FIRST = await Promise.resolve(1);
        export function twoSum(a, t) { for (let i = FIRST; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; }
        if (import.meta.main) console.log(twoSum(await Promise.resolve([2, 7]), 9));
    try-out code that awaits:
      a.js: |
        import { setTimeout } from "timers/promises";
        function twoSum(a, t) { for (let i = 1; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; }
        const example = await setTimeout(600000, [2, 7]);
        for await (const x of example) console.log(x);
        console.log(twoSum(example, 9));
    try-out code between the function and a hoisted helper:
      a.js: |
        const seen = new Map();
        function twoSum(nums, target) { return search(nums, target); }
        const results = [twoSum([2, 7], 9)];
        for (var i = 0; i < results.length; i++) console.log(results[i]);
        console.log(seen.get(2).toString());
        console.log(search([1, 2, 3, 4, 5, 6, 7], 100));
        function search(a, t) { for (i = 0; i < a.length; i++) { if (seen.has(t - a[i])) return [seen.get(t - a[i]), i]; seen.set(a[i], i); } }
    a helper and its constant below the first call:
      a.js: |
        function twoSum(nums, target) { return nums.length ? search(nums, target) : []; }
        console.log(twoSum([], 0));
        const search = (a, t) => { for (let i = FIRST; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; };
        const FIRST = 1;
        console.log(twoSum([2, 7], 9));
    an ES module that makes its own require and __dirname:
      a.mjs: |
        import { createRequire } from "module";
        const require = createRequire(import.meta.url);
        import { fileURLToPath } from "url";
        import path from "path";
        const __filename = fileURLToPath(import.meta.url);
        const __dirname = path.dirname(__filename);
        export function twoSum(nums, target) {
          const m = new Map();
          for (let i = 0; i < nums.length; i++) {
            if (m.has(target - nums[i])) return [m.get(target - nums[i]), i];
            m.set(nums[i], i);
          }
        }
    a function that a web page uses:
      a.js: |
        function twoSum(a, t) { const i = a.findIndex((x, i) => a.lastIndexOf(t - x) > i); return [i, a.lastIndexOf(t - a[i])]; }
        window.console.log("loaded");
        const width = window.innerWidth;
        function setUp() { window.localStorage.clear(); document.title = width; }
        setUp();
        window.twoSum = twoSum;
    a function beside a call that draws a web page from another file:
      a.js: |
        import { show } from "./page.js";
        export function twoSum(a, t) { for (let i = 1; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; }
        show("ready");
      page.js: |
        export function show(text) { document.body.innerText = text; }
    a variable called window:
      a.js: |
        function fill(t){ const window=[1,2]; t.n=window.length; }
        const T={};
        fill(T);
        function twoSum(nums, target) {
          T.n.toFixed(); const m = new Map();
          for (let i = 0; i < nums.length; i++) {
            if (m.has(target - nums[i])) return [m.get(target - nums[i]), i];
            m.set(nums[i], i);
          }
        }
    a helper that reads its own data:
      solution.js: |
        const shifted = require("./shift");
        function twoSum(nums, target) { for (let j = 1; ; j++) for (let i = 0; i < j; i++) if (nums[i] + nums[j] === shifted(target)) return [i, j]; }
      shift.js: |
        const amount = Number(require("fs").readFileSync(__dirname + "/amount.txt", "utf8"));
        module.exports = (number) => number + amount;
      amount.txt: "0"
    ES modules:
      twoSum.js: |
        import { makeMap } from "./maps.js";
        export const twoSum = (nums, target) => { const m = makeMap(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i]), i]; m.set(nums[i], i); } };
      maps.js: |
        export const makeMap = () => new Map();
      twoSum.test.js: |
        import { twoSum } from "./twoSum.js";
        test("x", () => expect(twoSum([2, 7], 9)).toEqual([0, 1]));
    an ES module with Node's tests:
      a.mjs: |
        import test from "node:test";
        import assert from "node:assert/strict";
        export function twoSum(nums, target) { const m = new Map(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i]), i]; m.set(nums[i], i); } }
        test("x", () => assert.deepEqual(twoSum([2, 7], 9), [0, 1]));
    Mocha's tests in the same file:
      twoSum.js: |
        const { expect } = require("chai");
        function twoSum(nums, target) { const m = new Map(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i]), i]; m.set(nums[i], i); } }
        describe("twoSum", () => { it("works", () => { expect(twoSum([2, 7], 9)).to.eql([0, 1]); }); });
        module.exports = twoSum;
    a call above the function:
      twoSum.js: |
        const lines = require("fs").readFileSync(0, "utf8").split("\n");
        const nums = JSON.parse(lines[0]);
        console.log(twoSum(nums, Number(lines[1])));
        function twoSum(nums, target) { const m = new Map(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i]), i]; m.set(nums[i], i); } }
    a package that asks for input:
      twoSum.js: |
        const prompt = require("prompt-sync")();
        const nums = prompt("nums? ").split(",").map(Number);
        var twoSum = function (nums, target) { const m = new Map(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i]), i]; m.set(nums[i], i); } };
        console.log(twoSum(nums, 9));
  typescript:
    an await in a block for the main file:
      a.ts: |
        export function twoSum(a, t) { for (let i = 1; ; i++) for (let j = 0; j < i; j++) if (a[i] + a[j] === t) return [j, i]; }
        if (import.meta.main) console.log(twoSum(await Promise.resolve([2, 7]), 9));
    a helper beside what an earlier build made of it:
      solution.ts: |
        import { index } from "./find.js";
        export function twoSum(a: number[], t: number) { const i = a.findIndex((x, i) => index(a, t - x) > i); return [i, index(a, t - a[i])]; }
      find.ts: |
        export const index = (a: number[], x: number) => a.lastIndexOf(x);
      find.js: |
        exports.index = (a, x) => 0;
    Vitest's tests in the same file:
      two-sum.ts: |
        import { describe, it, expect } from "vitest";
        export default function twoSum(nums: number[], target: number): number[] { const m = new Map<number, number>(); for (let i = 0; i < nums.length; i++) { if (m.has(target - nums[i])) return [m.get(target - nums[i])!, i]; m.set(nums[i], i); } return []; }
        describe("twoSum", () => { it("works", () => { expect(twoSum([2, 7], 9)).toEqual([0, 1]); }); });
  rust:
    a function in a module:
      a.rs: |
        pub mod solution { use std::collections::HashMap;
        pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> { let mut m = HashMap::new();
         for (i, x) in nums.iter().enumerate() { if let Some(&j) = m.get(&(target - x)) { return vec![j, i as i32]; } m.insert(*x, i as i32); } vec![] } }
    a function in lib.rs:
      Cargo.toml: |
        [package]
        name = "two_sum"
      src/lib.rs: |
        use std::collections::HashMap;
        pub struct Solution;
        impl Solution { pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> { let mut m = HashMap::new();
         for (i, x) in nums.iter().enumerate() { if let Some(&j) = m.get(&(target - x)) { return vec![j, i as i32]; } m.insert(*x, i as i32); } vec![] } }
        #[cfg(test)]
        mod tests { use super::*; use pretty_assertions::assert_eq; #[test] fn t() { assert_eq!(Solution::two_sum(vec![2, 7], 9), [0, 1]); } }
      src/main.rs: |
        fn main() { println!("Hello, world!"); }
  csharp:
    a method that is only named Main:
      Program.cs: |
        class Program { static void Main(string[] args) { new Solution().Main(Console.ReadLine()); } }
      Solution.cs: |
        public class Solution { public void Main(string line) { Console.WriteLine(line); }
         public int[] TwoSum(int[] nums, int target) { var m = new Dictionary<int,int>();
         for (int i = 0; i < nums.Length; i++) { if (m.TryGetValue(target - nums[i], out var j)) return new[]{j, i}; m[nums[i]] = i; } return null; } }
    a function among top-level statements:
      Program.cs: |
        var nums = Console.ReadLine().Split(',').Select(int.Parse).ToArray();
        Console.WriteLine("answer " + string.Join(",", TwoSum(nums, 9)));
        static int[] TwoSum(int[] nums, int target) { var m = new Dictionary<int,int>();
         for (int i = 0; i < nums.Length; i++) { if (m.TryGetValue(target - nums[i], out var j)) return new[]{j, i}; m[nums[i]] = i; } return null; }
    an xUnit test in the same file:
      TwoSum.cs: |
        using Xunit;
        namespace LeetCode;
        public class Solution { public int[] TwoSum(int[] nums, int target) { var m = new Dictionary<int,int>();
         for (int i = 0; i < nums.Length; i++) { if (m.TryGetValue(target - nums[i], out var j)) return new[]{j, i}; m[nums[i]] = i; } return null; } }
        public class Tests { [Fact] public void Example() { Assert.Equal(new[]{0, 1}, new Solution().TwoSum(new[]{2, 7}, 9)); } }
  swift:
    a playground that reads above the function:
      TwoSum.playground/Contents.swift: |
        import UIKit
        let nums = readLine()!.split(separator: ",").map { Int($0)! }
        class Solution { func twoSum(_ nums: [Int], _ target: Int) -> [Int] { var m = [Int: Int]()
         for (i, x) in nums.enumerated() { if let j = m[target - x] { return [j, i] }; m[x] = i }
         return [] } }
        Solution().twoSum(nums, 9)
min-stack:
  python:
    a class that needs objects of its own:
      a.py: |
        SPARE = []
        class MinStack:
            def __init__(self): self.items = []
            def push(self, val): self.items.append(val + len(SPARE) - 2 + MinStack.EMPTY.size())
            def pop(self): self.items.pop()
            def top(self): return self.items[-1]
            def getMin(self): return min(self.items)
            def size(self): return len(self.items)
        MinStack.EMPTY = MinStack()
        for _ in range(2): SPARE.append(MinStack())
    a class that is tried out:
      a.py: |
        ops = input("ops? ").split(",")
        first = ops[1]
        class MinStack:
            def __init__(self): self.a = []
            def push(self, val): self.a.append((val, min(val, self.a[-1][1]) if self.a else val))
            def pop(self): self.a.pop()
            def top(self): return self.a[-1][0]
            def getMin(self): return self.a[-1][1]
        s = MinStack()
        s.pop()
