// expect: CE
#include <conio.h>
#include <stdio.h>

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    printf("%d\n", n + m - 2);
    getch();
}
