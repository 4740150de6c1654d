#include <stdio.h>
static char g[502][503];
int main(void) {
    int n, m, found = 0;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
    for (int sweep = 0; sweep < n + m; sweep++)  /* wrong: a route may turn back more often */
        for (int i = 0; i < n * m; i++) {
            int at = sweep % 2 ? n * m - 1 - i : i, r = at / m + 1, c = at % m + 1;
            if (g[r][c] == '#' || g[r][c] == 'S') continue;
            if (g[r - 1][c] == 'S' || g[r + 1][c] == 'S' || g[r][c - 1] == 'S' || g[r][c + 1] == 'S') {
                if (g[r][c] == 'E') return puts("YES") < 0;
                g[r][c] = 'S';
            }
        }
    puts(found ? "YES" : "NO");
}
