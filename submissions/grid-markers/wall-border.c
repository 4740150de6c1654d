// expect: AC
// A border of walls takes the place of bounds checks.
#include <stdio.h>

enum { SIDE = 502 };
static int can_enter[SIDE * SIDE], moves[SIDE * SIDE], queue[SIDE * SIDE];

int main(void) {
    int rows, columns, goal = 0, end = 0;
    scanf("%d %d", &rows, &columns);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++) {
            int value, at = r * SIDE + c;
            scanf("%d", &value);
            can_enter[at] = value == 0 || value == 3;
            if (value == 2) queue[end++] = at;
            if (value == 3) goal = at;
        }
    const int steps[] = {-SIDE, -1, 1, SIDE};
    for (int next = 0; next < end; next++)
        for (int i = 0; i < 4; i++) {
            int to = queue[next] + steps[i];
            if (!can_enter[to]) continue;
            can_enter[to] = 0;
            moves[to] = moves[queue[next]] + 1;
            queue[end++] = to;
        }
    printf("%d\n", moves[goal] ? moves[goal] : -1);
}
