"""Converts a binary tree between level order, which is its value, and the forms that drivers use."""

from __future__ import annotations

from collections.abc import Sequence

LEFT, RIGHT = 1, 2


def trimmed(tree: Sequence[int | None]) -> list[int | None]:
    """The level order without the Nones at its end."""
    end = len(tree)
    while end and tree[end - 1] is None:
        end -= 1
    return list(tree[:end])


def children_of(tree: Sequence[int | None]) -> list[int]:
    """For each node in level order, the children that it has: 0, LEFT, RIGHT or their sum.

    Raises ValueError if a node has no parent.
    """
    children = [0] * (len(tree) - tree.count(None))
    nodes = int(bool(tree) and tree[0] is not None)
    for place, value in enumerate(tree[1:]):
        if value is not None:
            if place // 2 >= nodes:
                raise ValueError(f"the node {value} has no parent")
            children[place // 2] += RIGHT if place % 2 else LEFT
            nodes += 1
    return children


def from_preorder(preorder: Sequence[int | None]) -> list[int | None]:
    """The level order of a tree that is given in preorder, with None for every missing child.

    The Nones at its end may be left out.
    """
    levels: list[list[int | None]] = []
    waiting = [0]  # the depths of the places that are still to be filled
    for value in preorder:
        if not waiting:
            raise ValueError("values follow the end of the tree")
        depth = waiting.pop()
        if depth == len(levels):
            levels.append([])
        levels[depth].append(value)
        if value is not None:
            waiting += (depth + 1, depth + 1)
    for depth in waiting:
        if depth < len(levels):
            levels[depth].append(None)
    return trimmed([value for level in levels for value in level])
