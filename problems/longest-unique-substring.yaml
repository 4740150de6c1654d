title: The longest stretch without a repeat
difficulty: medium
topic: Sliding window and strings
order: 320
tags: [string, sliding window, hash map]
statement: |
  Return the length of the longest run of consecutive characters of `s` in which no character occurs twice.

  Spaces, digits and symbols are characters like any other, and `a` differs from `A`. For the empty string,
  return 0.
hints:
  - If a stretch has no repeat, then no part of it has one.
  - Keep a window without repeats. When its right end takes a character, how far must its left end move?
  - Remember where each character was last seen. Move the left end past that place, but never backwards.
editorial: |
  **Idea.** Slide a window over the string, and remember the last position of each character. When the new
  character is already in the window, move the window's start just past its earlier position. The answer is
  the greatest length that the window reaches.

  **Why the obvious approach fails.** There are over a billion substrings to check. Starting an empty window
  at each repeat is fast but wrong: the characters after the earlier copy can still be used.

  **Complexity.** O(n) time, and memory for one position for each different character.

  **Follow-up.** How long is the longest stretch with at most k different characters?
function: "lengthOfLongestSubstring(s: string) -> int"
input:
  - s: {string: 0..50000, of: [a..z, A..Z, 0..9, " ", "!../", ":..@", "[..`", "{..~"]}
samples:
  - {args: {s: bananas}, returns: 3, note: "`ban` and `nas` have no repeat."}
  - {args: {s: "to be or"}, returns: 5, note: "`to be` has one space. So has `be or`."}
  - {args: {s: ""}, returns: 0}
extra:
  - {args: {s: " "}}
  - {args: {s: "aAbBa"}}
  - about: every character
    input: |
      zabcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~a
