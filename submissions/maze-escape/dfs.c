// expect: AC
#include <stdio.h>
#include <string.h>

static char hedge[502][504];

static int leads_out(int r, int c) {
    char here = hedge[r][c];
    if (here != '.' && here != 'S') return here == 'E';
    hedge[r][c] = '#';
    return leads_out(r - 1, c) || leads_out(r + 1, c) || leads_out(r, c - 1) || leads_out(r, c + 1);
}

int main(void) {
    int n, m, row = 0, column = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n && scanf("%500s", hedge[r] + 1) == 1; r++) {
        char *start = strchr(hedge[r] + 1, 'S');
        if (start) row = r, column = start - hedge[r];
    }
    puts(leads_out(row, column) ? "YES" : "NO");
}
