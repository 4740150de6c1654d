name: Go
order: 10
aliases: [golang]
extensions: [.go]
lexer: go
grammar: tree_sitter_go
install: "Install Go, 1.19 or later: from go.dev, `apt install golang-go` or `dnf install golang`."
locate:
  command: [go, env, GOROOT]
  home: '^(/.*)$'
  version: ["{home}/bin/go", version]
  places: {tools: "{home}/pkg/tool/*"}
compiler_reads: ["{tools}"]
environment: {ONLINE_JUDGE: "1", GOMAXPROCS: "1", GOGC: "400"}
# Without a limit, the collector lets the heap grow to twice what is in use.
run_environment: {GOGC: "100", GOMEMLIMIT: "{memory_mib}000000B"}
# build.py compiles each package. The `go` command would take longer, and needs a cache that it can write to.
compile: ["{tools}/link", -s, -w, -L, "{prepared}/std", -L, gridjudge_packages, -o, program, gridjudge_packages/main.a]
out_of_memory: '^fatal error: (runtime: )?(out of memory|cannot allocate memory)'
uncaught_error: {2: '^(panic|fatal error): '}
crash_site: '\t([^\t\n]+\.go):(\d+)'
hints:
  'could not import|undefined: (redblacktree|treemap|treeset|priorityqueue|binaryheap|arraystack|linkedlistqueue)\b':
    That package is not offered. Only Go's standard library is.
  'function main is undeclared': A program needs `func main()`.
self_test: |
  package main

  import "fmt"

  func main() {
  	var a, b int
  	fmt.Scan(&a, &b)
  	fmt.Println(a + b)
  }
