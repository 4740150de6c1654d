"""Builds trees, graphs and the shapes of binary trees."""

from collections.abc import Callable
from itertools import combinations, permutations

from judge.core.random import SeededRandom
from judge.domains.typed.generate.numbers import Unmet
from judge.domains.typed.kinds import Graph
from judge.domains.typed.shapes import GRAPHS

Pair = tuple[int, int]


def edges(kind: Graph, nodes: int, count: int, shape: str, rng: SeededRandom) -> list[list[int]]:
    """Returns `count` edges. They start from a tree in the given shape, unless the graph may be random."""
    traits = set(kind.traits)
    directed = "directed" in traits
    if count > most_edges(kind, nodes) or ("connected" in traits and count < nodes - 1):
        raise Unmet(f"no such graph has {nodes} nodes and {count} edges")
    pairs = _skeleton(traits, nodes, count, shape, rng)
    fits_forward = nodes > 1 and ("simple" not in traits or 2 * count <= nodes * (nodes - 1))
    forward = "acyclic" in traits or (shape in ("acyclic", "layered", "path") and fits_forward)
    if "simple" in traits:
        pairs = _filled_simply(pairs, nodes, count, directed and not forward, shape, rng)
    while len(pairs) < count:
        u, v = _pair(nodes, shape, rng)
        if not forward or u != v:
            pairs.append((min(u, v), max(u, v)) if forward else (u, v))
    return _renumbered(pairs, kind, nodes, shape, rng)


def _skeleton(traits: set[str], nodes: int, count: int, shape: str, rng: SeededRandom) -> list[Pair]:
    """Returns the edges that give the graph its shape."""
    starts_as_tree = (
        "connected" in traits or shape in GRAPHS or ("acyclic" in traits and "directed" not in traits)
    )
    parent = _parents(shape, nodes, rng)
    pairs = [(parent(node), node) for node in range(1, min(nodes, count + 1))] if starts_as_tree else []
    if shape == "cycle" and "acyclic" not in traits and nodes > 2 and len(pairs) < count:
        pairs.append((nodes - 1, 0))
    return pairs


def _renumbered(pairs: list[Pair], kind: Graph, nodes: int, shape: str, rng: SeededRandom) -> list[list[int]]:
    """Shuffles the nodes, the edges, and the two ends of an undirected edge."""
    directed, count = "directed" in kind.traits, len(pairs)
    # The first and the last node keep their numbers, so that a path between them is as long as it can be.
    inner = rng.sample(range(1, nodes - 1), nodes)
    labels = [0, *inner, nodes - 1] if shape in ("path", "layered") else rng.sample(range(nodes), nodes)
    turned = [(v, u) if not directed and rng.chance(0.5) else (u, v) for u, v in rng.sample(pairs, count)]
    return [[labels[u] + kind.first, labels[v] + kind.first] for u, v in turned]


def parents(count: int, root: int, shape: str, rng: SeededRandom) -> list[int]:
    """Returns the parent of each of the `count` nodes after the root. A parent may come after its child."""
    parent, labels = _parents(shape, count + 1, rng), [0, *rng.sample(range(1, count + 1), count)]
    found = {labels[node]: labels[parent(node)] + root for node in range(1, count + 1)}
    return [found[label] for label in range(1, count + 1)]


def most_edges(kind: Graph, nodes: int) -> float:
    traits = set(kind.traits)
    if nodes <= 0 or (nodes == 1 and traits & {"simple", "acyclic"}):
        return 0
    if "acyclic" in traits and "directed" not in traits:
        return nodes - 1
    if "simple" not in traits:
        return float("inf")
    return nodes * (nodes - 1) // (1 if "directed" in traits and "acyclic" not in traits else 2)


def _parents(shape: str, nodes: int, rng: SeededRandom) -> Callable[[int], int]:
    spine = max(1, nodes // 2)
    parents: dict[str, Callable[[int], int]] = {
        "star": lambda node: 0,
        "balanced": lambda node: (node - 1) // 2,
        "caterpillar": lambda node: node - 1 if node < spine else rng.between(0, spine - 1),
        **dict.fromkeys(("path", "cycle", "layered"), lambda node: node - 1),
    }
    return parents.get(shape, lambda node: rng.between(0, node - 1))


def _pair(nodes: int, shape: str, rng: SeededRandom) -> Pair:
    """In a layered graph an edge joins near nodes, so that there are very many paths."""
    u = rng.between(0, nodes - 1)
    return u, min(nodes - 1, u + rng.between(1, 4)) if shape == "layered" else rng.between(0, nodes - 1)


def _filled_simply(
    pairs: list[Pair], nodes: int, count: int, ordered: bool, shape: str, rng: SeededRandom
) -> list[Pair]:
    found = dict.fromkeys(pair if ordered else (min(pair), max(pair)) for pair in pairs)
    if nodes * (nodes - 1) <= 6 * count:
        every = (permutations if ordered else combinations)(range(nodes), 2)
        return [*found, *rng.sample([pair for pair in every if pair not in found], count - len(found))]
    while len(found) < count:
        u, v = _pair(nodes, shape if len(found) < 2 * nodes else "random", rng)
        if u != v:
            found[(u, v) if ordered or u < v else (v, u)] = None
    return list(found)


def depths(count: int, shape: str, rng: SeededRandom) -> list[float]:
    """Returns a number for each node of a binary tree from left to right. The least is at the root."""
    if shape == "path":
        direction = rng.pick((1, -1))
        return [direction * at for at in range(count)]
    if shape == "zigzag":
        return [min(2 * at, 2 * (count - at) - 1) for at in range(count)]
    if shape == "balanced":
        return [-(at & -at) for at in range(1, count + 1)]
    return [rng.random() for _ in range(count)]
