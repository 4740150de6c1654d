every type:
  shared: every type
  code: |
    import Foundation
    private func describe(_ a: Int, _ b: Int64, c: Double, with d: Bool, _ e: Character, _ f: String, _ g: [Int],
                          _ h: [Bool], _ i: [String], _ j: inout [[Character]], _ k: [[Int]], _ l: [Double],
                          _ m: [[String]], _ n: [Character]) -> [[String]] {
        let second = "\(g[1]) \(h[1] ? 1 : 0) \(k[0].count) \(k[1][1]) \(Int(l[1] * 4))"
        let pair = String([j[1][1], n[1]])
        return [["\(a) \(b) \(Int(c * 10)) \(d ? 1 : 0)", String(e), f], [], [second, i[0], i[1], pair, m[1][1]]]
    }
LeetCode, with globals and test code left behind:
  returns: 250005
  prints: rows 2
  code: |
    let steps = [1, 2, 3].map { $0 }
    struct Queue<T> { var items = [T]() }
    class Solution {
        var calls = [Int]()
        func depth(_ n: Int) -> Int { if n > 0 { calls.append(depth(n - 1)) }; return calls.count }
        func countOpen(_ grid: [[Int]], _ k: Int) -> Int {
            print("rows \(grid.count)")
            return depth(250_000) + steps[2] + Int(sqrt(4.0))
        }
    }
    print(Solution().depth(3))
crash:
  crashes_at: 2
  code: |
    func countOpen(_ grid: [[Int]], _ k: Int) -> Int {
        return grid[k][0]
    }
unclosed brace:
  compile_error: "expected '}'"
  code: |
    class Solution {
        func countOpen(_ grid: [[Int]], _ k: Int) -> Int {
            return k
    }
wrong parameter type:
  compile_error: "main.swift:1: error: `countOpen` does not have the declaration"
  code: |
    func countOpen(_ grid: [[Character]], _ k: Int) -> Int { 0 }
a class:
  shared: class
  code: |
    class Shelf {
        private var total: Int
        private let names: [String]
        init(_ base: Int, names: [String]) { total = base; self.names = names }
        func add(_ item: Int) { total += item }
        func getTotal() -> Int { total }
        func nameAt(index: Int) -> String { names[index] }
        func reverse(_ head: ListNode?) -> ListNode? {
            var (done, next) = (nil as ListNode?, head)
            while let node = next { (done, next) = (ListNode(node.val, done), node.next) }
            return done
        }
        func mirror(_ root: TreeNode?) -> TreeNode? { root.map { TreeNode($0.val, mirror($0.right), mirror($0.left)) } }
        func tails(_ lists: [ListNode?]) -> [ListNode?] { lists.map { $0?.next } }
        func tie(_ head: ListNode?) -> ListNode? { head?.next?.next?.next = head?.next; return head }
        func knot(_ root: TreeNode?) -> TreeNode? { root?.right?.left = root; return root }
    }
in place:
  shared: in place
  code: |
    class Rows {
        func flipRows(_ k: Int, _ rows: inout [[Int]]) { rows = rows.map { $0.reversed() } }
    }
nodes defined again:
  shared: own nodes
  code: |
    public class ListNode { public var val: Int; public var next: ListNode?; public init(_ val: Int) { self.val = val } }
    class TreeNode { var val: Int; var left, right: TreeNode?; init(_ val: Int) { self.val = val } }
    class Solution {
        func graft(_ root: TreeNode?, _ head: ListNode?) { root!.right!.val = head!.next!.val }
    }
