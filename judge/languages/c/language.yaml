name: C
order: 2
extensions: [.c]
companions: [.h]
lexer: c
grammar: tree_sitter_c
install: "Install gcc: `apt install build-essential` or `dnf install gcc`."
locate:
  command: [gcc, -print-search-dirs]
  home: '^install: (.*?)/lib(?:64)?/gcc/'
  version: ["{home}/bin/gcc", --version]
reads: ["{home}/lib", "{home}/lib64"]
compiler_reads: ["{home}/bin", "{home}/libexec", "{home}/include", /usr/include, "{tool}",
                 "{home}/*-linux-gnu"]  # the last is conda's sysroot
options:
  - [-static, -fuse-ld=gold, -fno-use-linker-plugin, "-Wl,--build-id=none,--no-mmap-output-file"]
  - [-static]
  - [-no-pie]
# The exit status of a `void main` is whatever was left in a register.
setup:
  files:
    void-main.c: |
      void __real_main(int, char **, char **);
      int __wrap_main(int count, char **words, char **variables) { __real_main(count, words, variables); return 0; }
options_when:
  '^[ \t]*void\s+main\s*\(': ["{prepared}/void-main.c", "-Wl,--wrap=main"]
retry_when:
  'undefined reference|multiple definition': [-fgnu89-inline, -fcommon]
  'error: .*\[-W': [-fpermissive]  # what gcc before 14 only warned of
  'unknown type name .bool|.(true|false). undeclared': [-include, stdbool.h]
  'relocation (overflow|truncated)': [-mcmodel=medium]  # arrays of over 2 GiB
newer_standard: {-std=gnu17: -std=gnu2x}  # C23, by the name that older compilers know too
# Messages quote the line, so they show what C23 added: a word, a digit separator, or a type after an enum's name.
newer_standard_when: >-
  (?x) \b(bool|true|false|nullptr|nullptr_t|constexpr|auto|typeof_unqual|alignas|alignof|static_assert|thread_local
  |unreachable|char8_t|u8|va_start|str(n?dup|from\w+)|\w+_(WIDTH|NORM_MAX|SNAN)|elifn?def|embed|_BitInt|stdckdint|stdbit)\b
  |[0-9a-fA-F]'[0-9a-fA-F] |\[\[ |\benum\b.*: |\(\s*\.\.\. |[Cc]2[3xX] |redefinition\ of\ .?(struct|union|enum)
compile:
  ["{tool}", -std=gnu17, -O2, -g1, -fsigned-char, -pipe, -Wmain, -fmax-errors=20, -DONLINE_JUDGE, "{options}",
   "{sources}", -lm, -pthread, -o, program]
crash_site: '([^\s:]+):(\d+)'
line_of_address: [addr2line, -i, -e, program, "{address}"]
hints:
  'unknown type name .UT_hash_handle': "uthash is not installed on this machine: `apt install uthash-dev`."
  '(?i)(conio|windows|dos)\.h(: No such file|. file not found)': That header exists only on Windows. Use the standard library alone.
  '(?i)fatal error: (?!.?(conio|windows|dos)\.h).*(No such file|file not found)':
    That header is not offered. Only the standard library is, and your own files.
self_test: |
  #include <math.h>
  #include <stdio.h>
  int main(void) {
      double a, b;
      if (scanf("%lf %lf", &a, &b) == 2) printf("%.0f\n", sqrt(a * a) + b);
  }
fallbacks:
  - &clang
    locate:
      command: [clang, -print-resource-dir]
      home: '^(.*)/lib(?:64)?/clang/'
      version: ["{on_path}", --version]
    compile:
      ["{tool}", -std=gnu17, -O2, -gline-tables-only, -gdwarf-4, -fsigned-char, -pipe, -Qunused-arguments,
       -DONLINE_JUDGE, "{options}", "{sources}", -lm, -pthread, -o, program]
    retry_when:
      'undefined (reference|symbol)|multiple definition|duplicate symbol': [-fgnu89-inline, -fcommon]
      'error: .*\[-W': [-Wno-everything]  # what older versions only warned of
      'undeclared identifier .(bool|true|false)|unknown type name .bool': [-include, stdbool.h]
      'relocation .*(overflow|truncated|out of range)': [-mcmodel=medium]
  - <<: *clang  # installed under the name gcc, as on macOS
    locate:
      command: [gcc, -print-resource-dir]
      home: '^(.*)/lib(?:64)?/clang/'
      version: ["{on_path}", --version]
