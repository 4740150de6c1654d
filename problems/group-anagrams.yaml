title: Words with the same letters
difficulty: medium
topic: Arrays and hashing
order: 130
tags: [string, hash map, sorting]
statement: |
  Two words are anagrams if each letter occurs equally often in both. Divide the words of `strs` into
  groups, so that two words share a group exactly when they are anagrams.

  Return the groups in any order, with the words of each in any order. A word that is given several times is
  in its group that many times. A word may be empty.
hints:
  - Comparing every word with every other is too slow. Can a word tell you its group by itself?
  - Find something that is equal for two words exactly when they are anagrams.
  - Use a word's sorted letters as the key of a hash map, whose values are the groups.
editorial: |
  **Idea.** Anagrams become the same string when their letters are sorted. Use that string as the key of a
  hash map, and append each word to the list under its key.

  **Why the obvious approach fails.** Comparing each word with each group takes O(n²) comparisons when most
  words differ. Simpler keys lose information: a set of letters forgets the counts, and different letters
  can have the same sum.

  **Complexity.** O(n · k log k) time for n words of up to k letters, and O(n · k) memory.

  **Follow-up.** Which key can be made in O(k) time? What goes wrong if you join its numbers without a
  separator?
function: "groupAnagrams(strs: string[]) -> string[][]"
checker: any-order-deep
input:
  - n: 1..10000
  - strs: {array: n, of: {string: 0..100, of: a..z}}
samples:
  - args: {strs: [loop, act, pool, dog, cat, polo]}
    returns: [[loop, pool, polo], [act, cat], [dog]]
  - {args: {strs: [aab, abb, aab]}, returns: [[aab, aab], [abb]]}
  - {args: {strs: ["", x, ""]}, returns: [["", ""], [x]]}
groups:
  - {name: edges, points: 10}
  - {name: small, points: 30}
  - {name: medium, points: 30, tests: [{size: 16-50, count: 25}, {size: 100-400, count: 5}]}
  - name: large
    points: 30
    tests:
      - {args: {strs: [abbbbbbbbbbb, aaaaaaaaaaab, cdddddddddd, cccccccccce]}, about: counts of two digits}
      - {size: "60", shape: random, values: near, where: {strs: 100..100}}
      - {shape: random, values: any}
      - {shape: random, values: near}
      - {shape: equal, values: any}
