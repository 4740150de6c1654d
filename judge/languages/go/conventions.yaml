input_words: [os.Stdin, fmt.Scan]
imports_are_paths: true
shared_names: true
one_main: true
tool_imports: [testing, github.com/stretchr]
build_step: go.build:plan
never_built: '_(test|windows|darwin)[.]go$|^//go:build (ignore|windows|darwin|!linux|!unix)\b'
import_line: '^[ \t]*(?:import[ \t]+)?(?:[\w.]+[ \t]+)?"([^"\n]+)"[ \t]*$'
# A user's module may be named `path` or `text`, so the packages below such names are listed.
standard_imports: >-
  (?x) (bufio|bytes|cmp|context|embed|errors|expvar|flag|fmt|hash|image|io|iter|log|maps|math|os|path|plugin|reflect
  |regexp|slices|sort|strconv|strings|structs|sync|syscall|testing|time|unicode|unique|unsafe|weak)$
  |(crypto|encoding|go|html|mime|net|runtime)($|/)
  |(archive/(tar|zip)|compress/(bzip2|flate|gzip|lzw|zlib)|container/(heap|list|ring)|database/sql
  |debug/(buildinfo|dwarf|elf|gosym|macho|pe|plan9obj)|testing/(quick|\w+test))($|/)
  |(hash/(adler32|crc32|crc64|fnv|maphash)|image/(color|draw|gif|jpeg|png)|index/suffixarray|io/(fs|ioutil)|log/(slog|syslog)
  |math/(big|bits|cmplx|rand)|os/(exec|signal|user)|path/filepath|regexp/syntax|sync/atomic
  |text/(scanner|tabwriter|template)|time/tzdata|unicode/utf(8|16))($|/)
