types: {int: i32, long: i64, double: f64, bool: bool, char: char, string: String,
  ListNode: Option<Box<ListNode>>, TreeNode: Option<Rc<RefCell<TreeNode>>>, void: ()}
array: Vec<{}>
driver: gridjudge_driver.rs
driver_leads: false
edits:
  - replace: entry
    put: _main
  - after: file
    put: "\n\n\n\ninclude!(\"{{ driver }}\");\n"
