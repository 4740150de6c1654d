// expect: AC
// A state is a cell and the keys in hand, packed into one number.
#include <stdio.h>
#include <string.h>

enum { WIDTH = 128, CELLS = 102 * WIDTH };

static char dungeon[CELLS];
static int visit[CELLS * 16], order[CELLS * 16];  // visit holds the distance plus one

int main(void) {
    int n, m, known = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++)
        if (scanf("%100s", dungeon + r * WIDTH) != 1) return 1;
    order[known++] = ((char *)memchr(dungeon, 'S', CELLS) - dungeon) * 16;
    visit[order[0]] = 1;
    for (int i = 0; i < known; i++) {
        for (const int *move = (const int[]){1, -1, WIDTH, -WIDTH, 0}; *move; move++) {
            int cell = order[i] / 16 + *move, keys = order[i] % 16, tile = dungeon[cell];
            if (tile == 'E') return printf("%d\n", visit[order[i]]) < 0;
            if (!tile || tile == '#' || (tile >= 'A' && tile <= 'D' && !(keys >> (tile - 'A') & 1))) continue;
            int state = cell * 16 + (tile >= 'a' ? keys | 1 << (tile - 'a') : keys);
            if (!visit[state]) visit[state] = visit[order[i]] + 1, order[known++] = state;
        }
    }
    puts("-1");
}
