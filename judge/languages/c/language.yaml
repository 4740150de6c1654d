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
compiler_reads: ["{home}/bin", "{home}/libexec", "{home}/include", /usr/include]
options:
  - [-static, -fuse-ld=gold]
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
compile:
  ["{home}/bin/gcc", -std=gnu17, -O2, -g1, -pipe, -Wmain, -fmax-errors=20, -DONLINE_JUDGE, "{options}",
   "{sources}", -lm, -pthread, -o, program]
included: '^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"'
crash_site: '([^\s:]+):(\d+)'
line_of_address: [addr2line, -i, -e, program, "{address}"]
hints:
  '(?i)(conio|windows|dos)\.h: No such file': That header exists only on Windows. Use the standard library alone.
self_test: |
  #include <math.h>
  #include <stdio.h>
  int main(void) {
      double a, b;
      if (scanf("%lf %lf", &a, &b) == 2) printf("%.0f\n", sqrt(a * a) + b);
  }
