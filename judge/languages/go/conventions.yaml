input_words: [os.Stdin, fmt.Scan]
imports_are_paths: true
shared_names: true
one_main: true
tool_imports: [testing, github.com/stretchr]
build_step: go.build:plan
never_built: '_(test|windows|darwin)[.]go$|^//go:build (ignore|windows|darwin|!linux|!unix)\b'
import_line: '^[ \t]*(?:import[ \t]+)?(?:[\w.]+[ \t]+)?"([^"\n]+)"[ \t]*$'
standard_imports: >-
  (?x) (archive|bufio|bytes|cmp|compress|container|context|crypto|database|debug|embed|encoding|errors|expvar|flag|fmt|go
  |hash|html|image|index|io|iter|log|maps|math|mime|net|os|path|plugin|reflect|regexp|runtime|slices|sort|strconv|strings
  |structs|sync|syscall|testing|text|time|unicode|unique|unsafe|weak)($|/)
