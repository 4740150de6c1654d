types: {int: int, long: long, double: double, bool: bool, char: char, string: string,
  ListNode: ListNode, TreeNode: TreeNode, void: void}
array: "{}[]"
driver: GridjudgeDriver.cs
capitalises: true
error: '\(\d+,\d+\): error'
reserved: [base, checked, decimal, delegate, event, fixed, foreach, implicit, lock, object, out, params, readonly,
  sbyte, sealed, stackalloc, uint, ulong, unchecked, ushort]
