title: Brackets that match
difficulty: easy
topic: Stacks
order: 410
tags: [string, stack]
statement: |
  The string `s` is made of the brackets `()`, `[]` and `{}`. Return whether it is balanced.

  A string is balanced if its brackets can be put in pairs, each an opening bracket and a later closing one
  of the same kind, so that no two pairs cross. One pair may lie inside another, or beside it.
hints:
  - When you meet a closing bracket, which opening bracket must it belong to?
  - The bracket that was opened last must be closed first.
  - Push opening brackets on a stack. Each closing one must match the top, and the stack must end empty.
editorial: |
  **Idea.** Keep the brackets that are still open on a stack. A closing bracket must match the top one,
  which is then removed. The string is balanced if that never fails and the stack is empty at the end.

  **Why the obvious approach fails.** Counting each kind of bracket cannot see pairs that cross, as in
  `[(])`.

  **Complexity.** O(n) time and O(n) memory.

  **Follow-up.** With only one kind of bracket, how little memory is enough?
function: "isValid(s: string) -> bool"
input:
  - s: {string: 1..10000, of: "()[]{}"}
samples:
  - {args: {s: "{[]()}[]"}, returns: true}
  - {args: {s: "[(])"}, returns: false, note: The two pairs cross.}
  - {args: {s: "{{}"}, returns: false}
