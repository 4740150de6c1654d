// expect: AC
use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, walls) = (numbers[0], numbers[1], &numbers[2..]);

    let mut distance = vec![-1; n * m];
    distance[0] = 0;
    let mut queue = VecDeque::from([(0usize, 0usize)]);
    while let Some((row, column)) = queue.pop_front() {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < n && c < m && walls[r * m + c] == 0 && distance[r * m + c] < 0 {
                distance[r * m + c] = distance[row * m + column] + 1;
                queue.push_back((r, c));
            }
        }
    }
    println!("{}", distance[n * m - 1]);
}
