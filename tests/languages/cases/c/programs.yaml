sqrt, no return, a mark, CRLF and Latin-1:
  name: "-maze (1).C"
  source: "\uFEFF#include <math.h>\r\n#include <stdio.h>\r\nint main() { double a, b; scanf(\"%lf %lf\", &a, &b); printf(\"%d\", (int)(sqrt(a * a) + b)); }\r\n"
a legacy encoding: {encoding: latin-1, source: "/* clé */\n#include <stdio.h>\nint main() { puts(\"42\"); }"}
conio: {source: "#include <conio.h>\nint main() { return _kbhit(); }", verdict: CE, says: only on Windows}
several files, one included:
  files:
    main.c: "#include \"add.h\"\n#include \"say.c\"\nint main() { say(add(40, 2)); }"
    add.h: int add(int, int);
    "-add.c": "int add(int a, int b) { return a + b; }"
    say.c: "#include <stdio.h>\nvoid say(int n) { printf(\"%d\", n); }"
deep recursion:
  source: |
    #include <stdio.h>
    int down(int n) { volatile char frame[400]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
    int main() { printf("%d", down(250000) - 250000 + 42); }
a huge array that it barely touches:
  source: |
    #include <stdio.h>
    int grid[20000][20000];
    int main() { scanf("%d %d", &grid[0][0], &grid[19999][7]); printf("%d", grid[0][0] + grid[19999][7]); }
malloc until it is stopped:
  source: |
    #include <stdlib.h>
    #include <string.h>
    void *volatile held;
    int main() { for (int i = 0; i < 600; i++) memset(held = malloc(1 << 20), 1, 1 << 20); }
  verdict: MLE
a malloc that fails:
  source: "#include <stdlib.h>\nint main() { volatile char *p = malloc(1L << 40); p[9] = 1; }"
  verdict: MLE
a null pointer:
  source: "int *volatile nowhere;\nint main() {\n  *nowhere = 1;\n}"
  verdict: RE
  says: segmentation fault
  line: 3
a failed assertion: {source: "#include <assert.h>\nint main() { assert(0); }", verdict: RE, says: aborted, line: 2}
writes a file:
  source: "#include <stdio.h>\nint main() { fprintf(fopen(\"output.txt\", \"w\"), \"%d\", 42); }"
  verdict: RE
  says: writing output.txt
prints without end: {source: "#include <stdio.h>\nint main() { for (int i = 0; i < 1e8; i++) puts(\"\"); }", verdict: OLE}
void main: {source: "#include <stdio.h>\nvoid main() { printf(\"%d\\n\", 42); }"}
the C of other years, and an array of over 2 GiB:
  source: |
    #include <stdio.h>
    int grid[30000][30000];
    inline int steps(int n) { return n < 2 ? n : steps(n - 1) + steps(n - 2); }
    main() { int a, b; scanf("%d %d", &a, &b); grid[a][b] = steps(b); printf("%d", grid[a][b] ? a + b : 0); }
bool with no header: {source: "#include <stdio.h>\nint main() { bool found = true; printf(\"%d\", 41 + found); }"}
a function that is never defined: {source: "int solve();\nint main() { solve(); }", verdict: CE, says: undefined reference}
a file that it does without, then a crash:
  source: |
    #include <stdio.h>
    int *volatile nowhere;
    int main() { fopen("log.txt", "w"); fopen("input.txt", "r"); *nowhere = getchar(); }
  verdict: RE
  never_says: denied
reads a file: {source: "#include <stdio.h>\nint main() { freopen(\"input.txt\", \"r\", stdin); printf(\"%d\", getchar()); }", verdict: WA, says: use standard input}
prints to a file: {source: "#include <stdio.h>\nint main() { freopen(\"output.txt\", \"w\", stdout); puts(\"42\"); }", verdict: WA, says: use standard output}
a file that it does without, then a wrong answer:
  {source: "#include <stdio.h>\nint main() { fopen(\"input.txt\", \"r\"); putchar(getchar()); }", verdict: WA, never_says: denied}
C23: {source: "#include <stdio.h>\nint main(void) { printf(\"%d\", 1'042 - 1'000); }"}
a library that is not offered: {source: "#include <absent/maps.h>", verdict: CE, says: That header is not offered}
as Visual Studio teaches it:
  source: |
    #include "stdafx.h"
    #include <stdio.h>
    #include <conio.h>
    int main() {
        char first[9], space; int a, b;
        scanf_s("%s%c%d", first, 9, &space, 1, &b);
        sscanf_s(first, "%d", &a);
        printf_s("%d", a + b);
        _getch();
    }
