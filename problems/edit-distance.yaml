title: From one word to another
difficulty: medium
topic: Dynamic programming
order: 1370
tags: [string, dynamic programming]
statement: |
  One edit adds a letter at any place, removes one letter, or changes one letter into another. Return the
  least number of edits that turn `word1` into `word2`.

  Either word may be empty.
hints:
  - Look at the last letters of the two words. What can you do if they are equal? And if they are not?
  - Each choice leaves the same question about a prefix of each word.
  - >-
    Fill a table over all pairs of prefixes. An entry depends on three neighbours; an empty prefix is the
    base.
editorial: |
  **Idea.** Work out the distance between every prefix of one word and every prefix of the other. The last
  step removes a letter, adds a letter, or pairs the two last letters, which is free if they are equal. Take
  the cheapest of the three. Each row of the table needs only the row before it.

  **Why the obvious approach fails.** Recursion without a table tries the same pairs of prefixes
  exponentially often. Comparing the words place by place is wrong, because one added letter shifts all the
  later ones.

  **Complexity.** O(m · n) time for words of m and n letters, and O(n) memory.

  **Follow-up.** If you only need to know whether the distance is at most k, how much of the table must you
  fill?
function: "minDistance(word1: string, word2: string) -> int"
input:
  - word1: {string: 0..500, of: a..z}
  - word2: {string: 0..500, of: a..z}
samples:
  - {args: {word1: plane, word2: lines}, returns: 3, note: "Remove `p`, change `a` into `i`, and add `s`."}
  - {args: {word1: "", word2: map}, returns: 3}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30, tests: [{size: 1-4, count: 50}, {size: 3-8, count: 60}]}
  - {name: medium, points: 30, tests: [{size: 10-50, count: 30}]}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any, count: 2}
      - {shape: random, values: near}
      - {shape: periodic, values: near}
      - {aspect: wide}
      - {aspect: tall}
