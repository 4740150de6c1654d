types: {int: int, long: long, double: double, bool: boolean, char: char, string: String,
  ListNode: ListNode, TreeNode: TreeNode, void: void}
array: "{}[]"
driver: GridjudgeDriver.java
edits:
  - after: package
    put: >-
      import java.util.*; import java.util.function.*; import java.util.stream.*;
      import java.util.concurrent.*; import java.math.*; import java.io.*;
  - replace: javafx_import
  - replace: read_at_start
