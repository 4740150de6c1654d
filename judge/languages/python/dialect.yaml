types: {int: int, long: int, double: float, bool: bool, char: str, string: str,
  ListNode: "Optional[ListNode]", TreeNode: "Optional[TreeNode]", void: None}
array: list[{}]
driver: gridjudge_driver.py
