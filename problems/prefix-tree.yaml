title: Words and their beginnings
difficulty: medium
topic: Design
order: 1410
tags: [design, trie, string]
statement: |
  Write a class `Trie` that stores words. It starts empty.

  `insert(word)` stores a word; storing it again changes nothing. `search(word)` returns whether exactly
  that word is stored. `startsWith(prefix)` returns whether some stored word begins with `prefix`. A word
  begins with itself.
hints:
  - Words that begin in the same way could share the memory for that beginning.
  - Make a tree in which each link is a letter. Each path from the root then spells a prefix.
  - Mark the nodes where a word ends. Both questions walk down the tree, but only `search` needs the mark.
editorial: |
  **Idea.** Keep a tree with one node for each prefix of a stored word, and a link for each next letter.
  Inserting walks down and adds the missing nodes, then marks the last one. A prefix is there if its walk
  succeeds, and a word is there if that walk also ends at a mark.

  **Why the obvious approach fails.** A hash set answers `search`, but `startsWith` must then look at every
  word. Storing every prefix in a set takes O(k²) memory for a word of k letters.

  **Complexity.** O(k) time for a call with k letters. Memory grows with the total length of the words.

  **Follow-up.** How would you remove a word? How would you search with a `.` that stands for any letter?
class:
  - "Trie()"
  - "insert(word: string) -> void"
  - "search(word: string) -> bool"
  - "startsWith(prefix: string) -> bool"
input:
  - q: 1..10000
  - calls:
      calls: q
      of:
        insert: {word: {string: 1..2000, of: a..z}}
        search: {word: {string: 1..2000, of: a..z}}
        startsWith: {prefix: {string: 1..2000, of: a..z}}
samples:
  - args: {calls: [[insert, cart], [search, car], [startsWith, car], [insert, car], [search, car]]}
    returns: [null, null, false, true, null, true]
  - args: {calls: [[insert, go], [startsWith, go], [startsWith, gone], [startsWith, o]]}
    returns: [null, null, true, false, false]
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 25}, {size: 100-500, count: 5}]}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any, where: {word: 1..10, prefix: 1..6}}
      - {shape: random, values: near, where: {word: 1..10, prefix: 1..10}}
      - {shape: random, values: any, where: {q: 40..40}}
      - {shape: equal, values: least, where: {q: 20..20}}
