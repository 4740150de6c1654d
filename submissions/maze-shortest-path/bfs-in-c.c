// expect: AC
#include <stdio.h>

#define SIDE 502

static int unseen[SIDE * SIDE], distance[SIDE * SIDE], queue[SIDE * SIDE];

int main(void) {
    int n, m, wall;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m && scanf("%d", &wall) == 1; c++) unseen[r * SIDE + c] = !wall;

    const int steps[] = {-SIDE, SIDE, -1, 1};
    int head = 0, tail = 0;
    queue[tail++] = SIDE + 1;
    unseen[SIDE + 1] = 0;
    while (head < tail) {
        int cell = queue[head++];
        if (cell == n * SIDE + m) {
            printf("%d\n", distance[cell]);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int next = cell + steps[i];
            if (!unseen[next]) continue;
            unseen[next] = 0;
            distance[next] = distance[cell] + 1;
            queue[tail++] = next;
        }
    }
    puts("-1");
}
