title: A cache that forgets the oldest
difficulty: medium
topic: Design
order: 1420
tags: [design, hash map, linked list]
statement: |
  Write a class `LRUCache` that stores a value for each of at most `capacity` keys. It starts empty.

  `get(key)` returns the key's value, or -1 if the key is not stored. `put(key, value)` stores the value, in
  place of any earlier value of that key. If that makes one key too many, the key whose last use is the
  longest ago is removed.

  Every `put` is a use of its key, and so is every `get` that finds it. Aim for O(1) time for each call.
hints:
  - A hash map finds a value at once. What else must you know when the cache is full?
  - >-
    Keep the keys in the order of their last use. You must move any key to one end, and remove from the
    other.
  - A doubly linked list does both in O(1) time, if the hash map leads straight to each key's node.
editorial: |
  **Idea.** Keep the entries in a doubly linked list, in the order of their last use, and map each key to
  its node. A use moves the node to the back, and a full cache drops the front. Python's `OrderedDict` and
  Java's `LinkedHashMap` are this structure. An interviewer may ask you to build it yourself.

  **Why the obvious approach fails.** With the keys in an array, or with a time stamp for each, a call may
  search the whole cache. That passes at this size, but is not O(1). A plain queue removes the key that was
  added first, even if it has just been used.

  **Complexity.** O(1) time for each call, and O(capacity) memory.

  **Follow-up.** How would you remove the key that was used least often, still in O(1) time?
class:
  - "LRUCache(capacity: int)"
  - "get(key: int) -> int"
  - "put(key: int, value: int) -> void"
limits: {time_ms: 2000}
input:
  - {capacity: 1..3000, q: 1..50000}
  - calls: {calls: q, of: {get: {key: 0..10000}, put: {key: 0..10000, value: 0..100000}}}
samples:
  - args: {capacity: 2, calls: [[put, 4, 40], [put, 7, 70], [get, 4], [put, 9, 90], [get, 7], [get, 4]]}
    returns: [null, null, null, 40, null, -1, 40]
    note: Key 4 was used after key 7, so key 7 is removed.
  - args: {capacity: 1, calls: [[get, 3], [put, 3, 5], [put, 3, 0], [get, 3]]}
    returns: [null, -1, null, null, 0]
groups:
  - {name: edges, points: 10}
  - name: small
    points: 30
    tests: [{size: 2-6, count: 30}, {size: 5-16, count: 70, where: {capacity: 1..3}}]
  - name: medium
    points: 30
    tests:
      - {size: 50-200, count: 20, where: {capacity: 2..8}}
      - {size: "2000", count: 3, values: any, shape: random, where: {capacity: 20..80, key: 0..100}}
  - name: large
    points: 30
    tests:
      - {shape: random, values: any, where: {capacity: 3000..3000}}
      - {shape: random, values: any, where: {capacity: 1000..1500, key: 0..2000}}
