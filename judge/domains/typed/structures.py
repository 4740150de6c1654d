"""Small algorithms on binary trees and graphs. None is recursive, because a tree may be one long path."""

from collections.abc import Sequence
from typing import Any

Children = list[list[Any]]  # of each node: the index of its left and of its right child, or None


def linked(level_order: Sequence[Any]) -> tuple[list[Any], Children]:
    """Returns a binary tree's values and children, with the root at index 0. Raises ValueError."""
    values: list[Any] = []
    children: Children = []
    for place, value in enumerate(level_order):
        parent, side = divmod(place - 1, 2)
        if parent >= len(values):
            raise ValueError(f"value {place + 1} of the tree has no parent")
        if value is not None:
            if place:
                children[parent][side] = len(values)
            values.append(value)
            children.append([None, None])
    return values, children


def in_order(level_order: Sequence[Any]) -> tuple[list[Any], list[int]]:
    """Returns a binary tree's values from left to right, and the depth of each."""
    values, children = linked(level_order)
    ordered, depths = [], []
    above: list[tuple[int, int]] = []
    node, depth = 0 if values else None, 0
    while above or node is not None:
        if node is None:
            node, depth = above.pop()
            ordered.append(values[node])
            depths.append(depth)
            node = children[node][1]
        else:
            above.append((node, depth))
            node = children[node][0]
        depth += 1
    return ordered, depths


def level_order(values: Sequence[Any], depths: Sequence[float]) -> list[Any]:
    """Builds the tree with these values from left to right, in which no node is above one of less depth."""
    children: Children = [[None, None] for _ in values]
    right_edge: list[int] = []
    for node, depth in enumerate(depths):
        while right_edge and depths[right_edge[-1]] > depth:
            children[node][0] = right_edge.pop()
        if right_edge:
            children[right_edge[-1]][1] = node
        right_edge.append(node)
    queue: list[Any] = right_edge[:1]
    for node in queue:
        if node is not None:
            queue += children[node]
    while queue and queue[-1] is None:
        queue.pop()
    return [None if node is None else values[node] for node in queue]


class DisjointSets:
    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def find(self, item: int) -> int:
        parents = self._parents
        while parents[item] != item:
            parents[item] = parents[parents[item]]
            item = parents[item]
        return item

    def join(self, item: int, into: int) -> bool:
        """Merges two sets, and keeps the root of the second. Returns False if they were already one."""
        item, into = self.find(item), self.find(into)
        self._parents[item] = into
        return item != into


def has_directed_cycle(count: int, edges: Sequence[Sequence[int]]) -> bool:
    successors: list[list[int]] = [[] for _ in range(count)]
    incoming = [0] * count
    for edge in edges:
        successors[edge[0]].append(edge[1])
        incoming[edge[1]] += 1
    free = [node for node in range(count) if not incoming[node]]
    for node in free:
        for successor in successors[node]:
            incoming[successor] -= 1
            if not incoming[successor]:
                free.append(successor)
    return len(free) < count
