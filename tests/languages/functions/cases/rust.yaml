every type:
  every_type: true
  code: |
    fn describe(a: i32, b: i64, c: f64, d: bool, e: char, f: &str, g: &[i64], h: &Vec<bool>, i: Vec<String>,
                j: &mut Vec<Vec<char>>, k: &[Vec<i32>], l: Vec<f64>, m: Vec<Vec<String>>, mut n: Vec<char>,
    ) -> Vec<Vec<String>> {
        let first = format!("{} {} {} {}", a, b, c * 10.0, d as i32);
        let second = format!("{} {} {} {} {}", g[1], h[1] as i32, k[0].len(), k[1][1], l[1] * 4.0);
        let pair = format!("{}{}", j[1][1], n.pop().unwrap());
        vec![vec![first, e.to_string(), f.into()], vec![], vec![second, i[0].clone(), i[1].clone(), pair, m[1][1].clone()]]
    }
LeetCode, with a main left behind:
  returns: 250002
  prints: rows 2
  code: |
    #![allow(dead_code)]
    use std::collections::HashSet;
    impl Solution {
        fn depth<'a>(n: &'a i32) -> i32 { if *n == 0 { 0 } else { std::hint::black_box(Self::depth(&(n - 1))) + 1 } }
        pub fn count_open(mut grid: Vec<Vec<i32>>, k: i32) -> i32 {
            let rows: VecDeque<_> = grid.drain(..).collect::<HashSet<_>>().into_iter().collect();
            print!("rows {}", rows.len());
            Self::depth(&250_000) + rows.len() as i32
        }
    }
    fn main() { println!("{}", Solution::count_open(vec![], '{' as i32)); }
panic:
  crashes_at: 4
  code: |
    struct Solution;
    impl Solution {
        pub fn count_open(grid: Vec<Vec<i32>>, k: i32) -> i32 {
            grid[k as usize][0]
        }
    }
type error:
  compile_error: "solution.rs:3:"
  code: |
    impl Solution {
        pub fn count_open(grid: Vec<Vec<i32>>, k: i32) -> i32 {
            grid.len()
        }
    }
unclosed brace:
  compile_error: "unclosed delimiter"
  code: |
    impl Solution {
        pub fn count_open(grid: Vec<Vec<i32>>, k: i32) -> i32 {
            k
    }
wrong return type:
  compile_error: "solution.rs:1: error: `count_open` does not have the declaration"
  code: |
    fn count_open(grid: Vec<Vec<i32>>, k: i32) -> Option<i32> { None }
