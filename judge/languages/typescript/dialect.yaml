types: {int: number, long: number, double: number, bool: boolean, char: string, string: string,
  ListNode: ListNode | null, TreeNode: TreeNode | null, void: void}
array: "{}[]"
driver: gridjudge_driver.js
edits:
  - replace: export
