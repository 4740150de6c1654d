types: {int: int, long: long long, double: double, bool: bool, char: char, string: char*,
  ListNode: struct ListNode*, TreeNode: struct TreeNode*, void: void}
array: "{}*"
driver: gridjudge_driver.c
