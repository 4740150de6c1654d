a buffered reader, a mark, CRLF and another package name:
  source: "\uFEFFpackage sum\r\nimport (\"bufio\"; \"fmt\"; \"os\")\r\nfunc main() {\r\n\tvar a, b int\r\n\tfmt.Fscan(bufio.NewReader(os.Stdin), &a, &b)\r\n\tfmt.Println(a + b)\r\n}\r\n"
deep recursion, goroutines and generics:
  source: |
    package main
    import "fmt"
    func down[T int](n T) T { if n == 0 { return 0 }; return 1 + down(n-1) }
    func main() {
        results := make(chan int)
        for i := 0; i < 1000; i++ { go func() { results <- 0 }() }
        fmt.Println(down(1000000) - 1000000 + 42 + <-results)
    }
most of the limit in one slice, and much garbage:
  exhaustive: true
  source: |
    package main
    import "fmt"
    var garbage []byte
    func filled(size int) []byte { items := make([]byte, size); for i := 0; i < size; i += 4096 { items[i] = 1 }; return items }
    func main() {
        held := filled(200 << 20)
        for i := 0; i < 200; i++ { garbage = filled(2 << 20) }
        fmt.Println(42 + held[7])
    }
more than the limit:
  exhaustive: true
  source: "package main\nfunc main() { held := make([]byte, 400<<20); for i := range held { held[i] = 1 } }"
  verdict: MLE
one allocation that is refused:
  exhaustive: true
  source: "package main\nvar held []byte\nfunc main() { held = make([]byte, 1<<40) }"
  verdict: MLE
a panic:
  source: "package main\nimport \"sort\"\nfunc main() {\n\tsort.Slice([]int{1, 2}, func(i, j int) bool {\n\t\treturn []bool{}[i]\n\t})\n}"
  verdict: RE
  says: index out of range
  line: 5
a deadlock: {exhaustive: true, source: "package main\nfunc main() {\n\t<-make(chan int)\n}", verdict: RE, says: deadlock, line: 3}
an unused variable: {source: "package main\nfunc main() {\n\tx := 1\n}", verdict: CE, says: "solution.go:3:2: "}
a package that is not offered:
  source: "package main\nimport \"github.com/emirpasic/gods/maps/treemap\"\nfunc main() { treemap.New() }"
  verdict: CE
  says: Only Go's standard library is.
a standard package that is seldom used:
  exhaustive: true
  source: "package main\nimport (\"fmt\"; \"hash/adler32\")\nfunc main() { fmt.Println(41 + adler32.Checksum(nil)) }"
folders of the toolchain that are no packages:
  source: "package main\nimport (_ \"builtin\"; _ \"crypto/md5/_asm\"; _ \"runtime/cgo\")\nfunc main() {}"
  verdict: CE
