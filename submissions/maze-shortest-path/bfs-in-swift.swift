// expect: AC
func fewestMoves() -> Int {
    let size = readLine()!.split(separator: " ").map { Int($0)! }
    let (n, m) = (size[0], size[1])
    var unseen = (0..<n).map { _ in readLine()!.utf8.filter { $0 != 32 }.map { $0 == UInt8(ascii: "0") } }
    let moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]

    var queue = [(row: 0, column: 0, distance: 0)]
    var head = 0
    unseen[0][0] = false
    while head < queue.count {
        let at = queue[head]
        head += 1
        if at.row == n - 1 && at.column == m - 1 { return at.distance }
        for (down, right) in moves {
            let r = at.row + down, c = at.column + right
            guard r >= 0, r < n, c >= 0, c < m, unseen[r][c] else { continue }
            unseen[r][c] = false
            queue.append((r, c, at.distance + 1))
        }
    }
    return -1
}

print(fewestMoves())
