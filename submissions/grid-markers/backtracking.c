// expect: TLE
// mistake: unmarks-cells
// Right but weak: it tries every path, so it earns only the small groups.
#include <stdio.h>

static int n, m, map[500][500], shortest = -1;

static void try_from(int r, int c, int length) {
    if (r < 0 || c < 0 || r == n || c == m || map[r][c] == 1) return;
    if (map[r][c] == 3) {
        if (shortest < 0 || length < shortest) shortest = length;
        return;
    }
    map[r][c] = 1;
    try_from(r + 1, c, length + 1);
    try_from(r, c + 1, length + 1);
    try_from(r - 1, c, length + 1);
    try_from(r, c - 1, length + 1);
    map[r][c] = 0;
}

int main(void) {
    int start = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n * m && scanf("%d", &map[i / m][i % m]) == 1; i++)
        if (map[i / m][i % m] == 2) start = i;
    try_from(start / m, start % m, 0);
    printf("%d\n", shortest);
}
