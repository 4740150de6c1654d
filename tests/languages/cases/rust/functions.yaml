every type:
  shared: every type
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
a class:
  shared: class
  lists_have_no_cycles: true  # a Box has one owner
  code: |
    use std::rc::Rc;
    use std::cell::RefCell;
    type Tree = Option<Rc<RefCell<TreeNode>>>;
    struct Shelf { total: i64, names: Vec<String> }
    impl Shelf {
        fn new(base: i32, names: Vec<String>) -> Self { Shelf { total: base as i64, names } }
        fn add(&mut self, item: i32) { self.total += item as i64; }
        fn get_total(&self) -> i64 { self.total }
        fn name_at(&self, index: i32) -> String { self.names[index as usize].clone() }
        fn reverse(&self, mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
            let mut done = None;
            while let Some(mut node) = head {
                head = std::mem::replace(&mut node.next, done);
                done = Some(node);
            }
            done
        }
        fn mirror(&self, root: Tree) -> Tree {
            let node = root?;
            let mut copy = TreeNode::new(node.borrow().val);
            copy.left = self.mirror(node.borrow().right.clone());
            copy.right = self.mirror(node.borrow().left.clone());
            Some(Rc::new(RefCell::new(copy)))
        }
        fn tails(&self, lists: Vec<Option<Box<ListNode>>>) -> Vec<Option<Box<ListNode>>> {
            lists.into_iter().map(|head| head.unwrap().next).collect()
        }
        fn tie(&self, head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head }
        fn knot(&self, root: Tree) -> Tree {
            root.as_ref().unwrap().borrow().right.as_ref().unwrap().borrow_mut().left = root.clone();
            root
        }
    }
in place:
  shared: in place
  code: |
    struct Rows;
    impl Rows {
        pub fn flip_rows(k: i32, rows: &mut Vec<Vec<i32>>) { rows.iter_mut().for_each(|row| row.reverse()); }
    }
nodes defined again:
  shared: own nodes
  code: |
    use std::{cell::RefCell, rc::Rc};
    pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
    struct TreeNode { val: i32, left: Option<Rc<RefCell<TreeNode>>>, right: Option<Rc<RefCell<TreeNode>>> }
    fn graft(root: &mut Option<Rc<RefCell<TreeNode>>>, head: Option<Box<ListNode>>) {
        root.as_ref().unwrap().borrow().right.as_ref().unwrap().borrow_mut().val = head.unwrap().next.unwrap().val;
    }
