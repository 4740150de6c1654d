// expect: TLE
// Right but weak: it sweeps the whole grid until no distance improves, so it earns all but the large group.
#include <stdio.h>

#define FAR 1000000

static int wall[502][502], best[502][502];

static int least(int a, int b) { return a < b ? a : b; }

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 0; r <= n + 1; r++)
        for (int c = 0; c <= m + 1; c++) {
            best[r][c] = FAR;
            if (r && c && r <= n && c <= m && scanf("%d", &wall[r][c]) != 1) return 1;
        }
    best[1][1] = 0;
    for (int improved = 1; improved;) {
        improved = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                int via = 1 + least(least(best[r - 1][c], best[r + 1][c]), least(best[r][c - 1], best[r][c + 1]));
                if (!wall[r][c] && via < best[r][c]) best[r][c] = via, improved = 1;
            }
    }
    printf("%d\n", best[n][m] < FAR ? best[n][m] : -1);
}
