input_words: [os.Stdin, fmt.Scan]
imports_are_paths: true
shared_names: true
one_main: true
tool_imports: [testing, github.com/stretchr]
build_step: go.build:plan
never_built: '_(test|windows|darwin)[.]go$|^//go:build (ignore|windows|darwin|!linux|!unix)\b'
import_line: '^[ \t]*(?:import[ \t]+)?(?:[\w.]+[ \t]+)?"([^"\n]+)"[ \t]*$'
# A user's module may be named `path` or `crypto`, so the packages below such a name are listed.
standard_imports: >-
  (?x) (bufio|bytes|cmp|context|crypto|embed|encoding|errors|expvar|flag|fmt|hash|html|image|io|iter|log|maps|math|mime|net
  |os|path|plugin|reflect|regexp|runtime|slices|sort|strconv|strings|structs|sync|syscall|testing|time|unicode|unique
  |unsafe|weak)$
  |(archive/(tar|zip)|compress/(bzip2|flate|gzip|lzw|zlib)|container/(heap|list|ring)|database/sql
  |crypto/(aes|cipher|des|dsa|ecdh|ecdsa|ed25519|elliptic|fips140|hkdf|hmac|hpke|md5|mlkem|pbkdf2|rand|rc4|rsa|sha\d+|subtle
  |tls|x509)|debug/(buildinfo|dwarf|elf|gosym|macho|pe|plan9obj)|encoding/(ascii85|asn1|base32|base64|binary|csv|gob|hex
  |json|pem|xml)|go/(ast|build|constant|doc|format|importer|parser|printer|scanner|token|types|version)
  |hash/(adler32|crc32|crc64|fnv|maphash)|html/template|image/(color|draw|gif|jpeg|png)|index/suffixarray|io/(fs|ioutil)
  |log/(slog|syslog)|math/(big|bits|cmplx|rand)|mime/(multipart|quotedprintable)|net/(http|mail|netip|rpc|smtp|textproto|url)
  |os/(exec|signal|user)|path/filepath|regexp/syntax|runtime/(cgo|coverage|debug|metrics|pprof|race|trace)|sync/atomic
  |testing/(quick|\w+test)|text/(scanner|tabwriter|template)|time/tzdata|unicode/utf(8|16))($|/)
