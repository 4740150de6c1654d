name: C
order: 2
extensions: [.c]
companions: [.h]
lexer: c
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
