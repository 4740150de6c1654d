every type:
  shared: every type
  code: |
    package leetcode

    import "fmt"

    func describe(a int, b int64, c float64, d bool, e byte, f string, g []int, h []bool, i []string,
        j [][]rune, k [][]int32, l []float64, m [][]string, n []byte) [][]string {
        bit := map[bool]int{true: 1}
        first := fmt.Sprint(a, b, int(c*10), bit[d])
        second := fmt.Sprint(g[1], bit[h[1]], len(k[0]), k[1][1], int(l[1]*4))
        return [][]string{{first, string(rune(e)), f}, nil, {second, i[0], i[1], string(j[1][1]) + string(n[1:]), m[1][1]}}
    }
LeetCode, without a package or imports, and with a main left behind:
  returns: 250007
  prints: queued 1
  code: |
    type heap struct{ size int }
    func countOpen(grid [][]int, k int) int {
        queue, bits := list.New(), heap{k}
        queue.PushBack(k)
        sort.Ints(grid[0])
        fmt.Println("queued", queue.Len())
        return down(250000) + bits.size
    }
    func down(n int) int { if n == 0 { return 0 }; return 1 + down(n-1) }
    func main() { fmt.Println(countOpen(nil, 1)) }
error:
  crashes_at: 2
  prints: "panic: runtime error: index out of range"
  code: |
    func countOpen(grid [][]int, k int) int {
        return grid[k][0]
    }
error on the line that gets the imports:
  exhaustive: true
  compile_error: "solution.go:1:50: undefined: missing"
  code: "func countOpen(grid [][]int, k int) int { return missing + len(strings.Fields(\"\")) }"
wrong parameter type:
  exhaustive: true
  compile_error: func countOpen(grid [][]int, k int) int {
  code: "func countOpen(grid [][]byte, k int) int { return 0 }"
wrong return type:
  exhaustive: true
  refused: returned the string '4', but it must return int
  code: "func CountOpen(grid [][]int, k int) string { return \"4\" }"
a class:
  shared: class
  code: |
    type Shelf struct { total int64; names []string }
    func Constructor(base int, names []string) Shelf { return Shelf{int64(base), names} }
    func (this *Shelf) Add(item int) { this.total += int64(item) }
    func (this *Shelf) GetTotal() int64 { return this.total }
    func (this Shelf) nameAt(index int) string { return this.names[index] }
    func (this *Shelf) Reverse(head *ListNode) (done *ListNode) {
        for ; head != nil; head = head.Next { done = &ListNode{head.Val, done} }
        return
    }
    func (this *Shelf) Mirror(root *TreeNode) *TreeNode {
        if root == nil { return nil }
        return &TreeNode{root.Val, this.Mirror(root.Right), this.Mirror(root.Left)}
    }
    func (this *Shelf) Tails(lists []*ListNode) (tails []*ListNode) {
        for _, head := range lists { tails = append(tails, head.Next) }
        return
    }
    func (this *Shelf) Tie(head *ListNode) *ListNode { head.Next.Next.Next = head.Next; return head }
    func (this *Shelf) Knot(root *TreeNode) *TreeNode { root.Right.Left = root; return root }
in place:
  shared: in place
  code: |
    func flipRows(k int, rows [][]int) {
        for _, row := range rows { sort.Sort(sort.Reverse(sort.IntSlice(row))) }
    }
nodes defined again:
  shared: own nodes
  code: |
    type (
        ListNode struct { Val int; Next *ListNode }
        TreeNode struct { Left, Right *TreeNode; Val, height int }
    )
    func graft(root *TreeNode, head *ListNode) { root.Right.Val = head.Next.Val }
