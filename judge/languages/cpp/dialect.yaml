types: {int: int, long: long long, double: double, bool: bool, char: char, string: string,
  ListNode: ListNode*, TreeNode: TreeNode*, void: void}
array: vector<{}>
driver: gridjudge_driver.cpp
