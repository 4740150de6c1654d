every type:
  every_type: true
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
