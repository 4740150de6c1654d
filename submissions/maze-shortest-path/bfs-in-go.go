// expect: AC
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	input := bufio.NewReaderSize(os.Stdin, 1<<16)
	var n, m int
	fmt.Fscanln(input, &n, &m)
	open := make([]bool, 0, n*m)
	for c, err := input.ReadByte(); err == nil; c, err = input.ReadByte() {
		if c > ' ' {
			open = append(open, c == '0')
		}
	}

	type visit struct{ r, c, moves int }
	var queue []visit
	enter := func(r, c, moves int) {
		if r >= 0 && r < n && c >= 0 && c < m && open[r*m+c] {
			open[r*m+c] = false
			queue = append(queue, visit{r, c, moves})
		}
	}
	for enter(0, 0, 0); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.r == n-1 && at.c == m-1 {
			fmt.Println(at.moves)
			return
		}
		enter(at.r-1, at.c, at.moves+1)
		enter(at.r+1, at.c, at.moves+1)
		enter(at.r, at.c-1, at.moves+1)
		enter(at.r, at.c+1, at.moves+1)
	}
	fmt.Println(-1)
}
