types: {int: int, long: int64, double: float64, bool: bool, char: byte, string: string,
  ListNode: "*ListNode", TreeNode: "*TreeNode", void: ""}
array: "[]{}"
driver: gridjudge_driver.go
capitalises: true
error: '\.go:\d+:\d+: '
reserved: [chan, go, map, range, select]
edits:
  - replace: entry
    put: _main
