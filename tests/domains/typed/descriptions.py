"""Descriptions of every kind of value, for the property tests."""

from judge.core.yaml.nodes import parse
from judge.domains.typed.conditions import with_conditions
from judge.domains.typed.description import read_input
from judge.domains.typed.domain import TypedDomain

DESCRIPTIONS = {
    "array": "input: [n: 1..100000, nums: {array: n, of: -10000..10000}]",
    "numbers": "input: [{m: 1..100, n: 1..100}]\nrequire: ['comb(m+n-2, m-1) <= 2*10**9']",
    "huge numbers": "input: [{a: -10**18..10**18, b: a..10**30}]",
    "rotated": "input: [n: 1..5000, nums: {array: n, of: -10**4..10**4, is: [distinct, rotated]}, target: {int: -10**4..10**4, from: nums}]",
    "permutation": "input: [{n: 1..1000, k: 1..n}, p: {array: n, is: permutation}]",
    "sorted": "input: [a: {array: 0..50, of: -100..100, is: sorted}, b: {array: 0..50, of: -100..100, is: [sorted, distinct]}]",
    "jagged": "input: [n: 0..200, rows: {array: n, of: {array: 0..30, of: 0..9}}]",
    "counted rows": "input: [n: 1..100, lists: {rows: n, of: {k: 0..20, items: {array: k, of: 1..n}}}]",
    "strings": "input: [s: {string: 0..5000, of: [a..z, ' ']}, t: {string: 0..500, of: a..z}]\nrequire: [s != t]",
    "brackets": "input: [s: {string: 1..10000, of: '()[]{}'}]",
    "words": "input: [n: 1..1000, words: {array: n, of: {string: 0..20, of: a..z}}]",
    "distinct words": "input: [n: 1..500, words: {array: n, of: {string: 1..8, of: a..z}, is: distinct}]",
    "doubles": "input: [{n: 1..100, x: {double: -1.5..1.5, decimals: 3}}, ys: {array: n, of: {double: 0..100}}]",
    "choices": "input: [q: 1..100, moves: {rows: q, of: {way: {choice: [left, right], weights: {left: 3}}, steps: 1..9}}]",
    "number grid": "input: [{w: 2..100, h: 2..100}, box: {grid: [h, w], of: -1..1}]",
    "heights": "input: [{h: 1..10**4, w: 1..10**4}, g: {grid: [h, w], of: 0..10**6}]\nrequire: [h*w <= 10**4]",
    "maze": "input: [{h: 3..60, w: 3..60}, g: {grid: [h, w], of: '.#', once: SE, counts: {'*': 0..5}, border: '#E', weights: {'.': 3}}]",
    "positions": "input: [{h: 1..50, w: 1..50}, g: {grid: [h, w], of: 0..1}, s: {row: {r: 0..h-1, c: 0..w-1}}, t: {row: {y: 0..h-1, x: 0..w-1}}]\nrequire: [s != t, 'g[s[0]][s[1]] == 0 and g[t[0]][t[1]] == 0']",
    "word in grid": "input: [{h: 1..6, w: 1..6}, g: {grid: [h, w], of: A..Z}, word: {string: 1..15, of: A..Z, from: g}]",
    "queries": "input: [{n: 2..100000, q: 1..100000}, a: {array: n, of: 1..10**9}, queries: {rows: q, of: {l: 1..n, r: l..n}}]",
    "intervals": "input: [n: 1..1000, spans: {rows: n, of: {a: 0..10**4, b: a..10**4}, is: [sorted, distinct]}]\nrequire: [a != b]",
    "tree": "input: [n: 1..100000, edges: {tree: n, weight: 1..100}, {s: 1..n, t: 1..n}]",
    "graph": "input: [{n: 1..100, m: 0..6000, k: 1..n}, times: {graph: [n, m], weight: 0..100, is: [simple, directed]}]",
    "connected": "input: [{n: 2..1000, m: n-1..2*n}, edges: {graph: [n, m], is: [connected, simple], first: 0}]",
    "dag": "input: [{n: 1..1000, m: 0..3000}, edges: {graph: [n, m], is: [directed, acyclic]}]",
    "forest": "input: [{n: 1..1000, m: 0..999}, edges: {graph: [n, m], is: acyclic}]",
    "binary tree": "input: [n: 0..10000, root: {binary_tree: n, of: -100..100}]",
    "search tree": "input: [root: {binary_tree: 1..2000, of: -2**31..2**31-1, is: [search]}]",
    "cases": "input: [t: 1..1000, cases: {repeat: t, of: [n: 1..20000, a: {array: n, of: 0..9}], total: {n: 20000}}]",
    "sentinel": "input: [cases: {repeat: 1..20, until: 0 0, of: [{w: 1..20, h: 1..20}, g: {grid: [h, w], of: '.#', once: '@'}, '']}]",
    "floors": "input: [{l: 1..10, h: 1..10, w: 1..10}, floors: {array: l, of: {grid: [h, w], of: '.#'}}]",
    "forest of binary trees": "input: [n: 1..20, trees: {array: n, of: {binary_tree: 0..5, of: 0..9}}]",
    "cases of numbers": "input: [t: 1..100, cases: {repeat: t, of: [{a: 1..100, b: 1..100}]}]\nrequire: [a != b]",
    "portals": "input: [{h: 3..40, w: 3..40}, g: {grid: [h, w], of: '.#', once: S, pairs: A..Z, border: '#'}]",
    "one start on any floor": "input: [{l: 1..5, h: 1..9, w: 2..9}, g: {array: l, of: {grid: [h, w], of: '.#SE'}}]\nrequire: ['count(g, \"S\") == 1', 'count(g, \"E\") == 1']",
    "parents": "input: [n: 1..10000, bosses: {array: n-1, of: 1..n, is: parents}]",
    "numbered queries": "input: [{n: 1..1000, q: 1..1000}, queries: {calls: q, of: {1: {k: 1..n, x: 0..9}, 2: {l: 1..n, r: l..n}}}]",
    "cache": "input: [{capacity: 1..3000, q: 1..100000}, calls: {calls: q, of: {get: {key: 0..10000}, put: {key: 0..10000, value: 0..100000}}}]",
    "stack": "input: [q: 1..30000, calls: {calls: q, of: {push: {x: -9..9}, pop: {}, top: {}}, changes: {push: 1, pop: -1, top: 0}}]",
    "trie": "input: [q: 1..3000, calls: {calls: q, of: {insert: {word: {string: 1..200, of: a..z}}, search: {word: {string: 1..200, of: a..z}}}}]",
}  # fmt: skip


def domain_of(yaml):
    keys = parse(DESCRIPTIONS.get(yaml, yaml)).value
    return TypedDomain(
        with_conditions(read_input(keys["input"]), keys["require"].value if "require" in keys else [])
    )
