title: Words in reverse order
difficulty: medium
topic: Sliding window and strings
order: 310
tags: [string, two pointers]
statement: |
  The string `s` holds at least one word. A word is a run of letters and digits. There may be any number of
  spaces before the first word and after the last, and one or more between two words.

  Return the words from the last to the first, with exactly one space between two words and none at either
  end. The characters inside a word keep their order.
hints:
  - >-
    Treat it as two jobs: find the words, then put them together.
  - Cutting at every space gives empty pieces where spaces are next to each other or at an end.
  - Collect the pieces that are not empty, reverse that list, and join it with single spaces.
editorial: |
  **Idea.** Split the string into words and drop the empty pieces. Then join the words in reverse order.
  Joining puts spaces only between words, so nothing needs trimming.

  **Why the obvious approach fails.** Reversing the whole string also reverses each word. Splitting at every
  single space keeps the extra spaces as empty words.

  **Complexity.** O(n) time and O(n) memory.

  **Follow-up.** If the string can be changed in place, can you use O(1) memory? Try reversing twice.
function: "reverseWords(s: string) -> string"
input:
  - s: {string: 1..10000, of: [a..z, A..Z, 0..9, " "], weights: {" ": 20}}
require:
  - count(s, " ") < len(s)
samples:
  - {args: {s: "rain before 7"}, returns: "7 before rain"}
  - {args: {s: "  mind   the Gap "}, returns: "Gap the mind"}
