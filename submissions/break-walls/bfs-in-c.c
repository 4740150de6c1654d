// expect: AC
// A cell is worth entering again only with more strength left than at any earlier visit.
#include <stdio.h>
#include <string.h>

typedef struct { int r, c, strength, moves; } Ghost;

static int stone[200][200], most_left[200][200];
static Ghost line[200 * 200 * 6];

int main(void) {
    int n, m, k, count = 0;
    if (scanf("%d %d %d", &n, &m, &k) != 3) return 1;
    for (int i = 0; i < n * m; i++)
        if (scanf("%d", &stone[i / m][i % m]) != 1) return 1;
    memset(most_left, -1, sizeof most_left);
    most_left[0][0] = k;
    line[count++] = (Ghost){0, 0, k, 0};
    for (Ghost *at = line; at < line + count; at++) {
        if (at->r == n - 1 && at->c == m - 1) return printf("%d\n", at->moves) < 0;
        for (int d = 0; d < 4; d++) {
            int r = at->r + (d == 0) - (d == 1), c = at->c + (d == 2) - (d == 3);
            if (r < 0 || r >= n || c < 0 || c >= m || at->strength - stone[r][c] <= most_left[r][c]) continue;
            most_left[r][c] = at->strength - stone[r][c];
            line[count++] = (Ghost){r, c, most_left[r][c], at->moves + 1};
        }
    }
    puts("-1");
}
