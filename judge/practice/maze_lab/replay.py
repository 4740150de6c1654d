"""Records each step of a breadth-first and a depth-first search on a maze."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from judge.domains.routes.maze import Cell, Maze
from judge.domains.routes.mistakes.space import Space, State
from judge.domains.routes.rules import KEYS, Rules

MAX_STEPS = 5000


class Node(Struct, frozen=True):
    """A cell, with the keys, checkpoints and broken walls so far. Without those, a cell has one node."""

    cell: Cell
    parent: int | None  # nodes are numbered in the order found
    moves: int
    carrying: str


class Step(Struct, frozen=True):
    at: int | None  # the node that the search stands on afterwards
    added: list[int]  # to the queue's back or the stack's top
    removed: bool  # from the queue's front or the stack's top
    says: str


class Replay(Struct, frozen=True):
    nodes: list[Node]
    steps: list[Step]
    found: int | None
    complete: bool


def replays(rules: Rules, maze: Maze) -> dict[str, Replay]:
    made = {}
    for name, search in ("bfs", _breadth_first), ("dfs", _depth_first):
        walk = _Walk(rules, maze)
        steps = list(islice(search(walk), MAX_STEPS + 1))
        complete = len(steps) <= MAX_STEPS
        made[name] = Replay(walk.nodes, steps[:MAX_STEPS], walk.found if complete else None, complete)
    return made


class _Walk:
    def __init__(self, rules: Rules, maze: Maze) -> None:
        self.space = Space(rules, maze)
        self.nodes: list[Node] = []
        self.found: int | None = None
        self._states: list[State] = []
        self._seen: set[State] = set()

    def discover(self, parent: int | None) -> Iterator[int]:
        """Yields a node's unseen neighbours, or for None the starts. Each is marked as seen when yielded."""
        for state in self.space.starts if parent is None else self.space.after(self._states[parent]):
            if state not in self._seen:
                self._seen.add(state)
                self._states.append(state)
                moves = 0 if parent is None else self.nodes[parent].moves + 1
                self.nodes.append(Node(state[:2], parent, moves, self._carrying(state)))
                yield len(self.nodes) - 1

    def arrives(self, node: int) -> bool:
        if self.space.is_goal(self._states[node]):
            self.found = node
        return self.found is not None

    def name(self, node: int) -> str:
        found = self.nodes[node]
        return f"{found.cell} with {found.carrying}" if found.carrying else str(found.cell)

    def arrival(self, node: int) -> str:
        moves = self.nodes[node].moves
        return f"It is the goal, {moves} {'move' if moves == 1 else 'moves'} from the start."

    def _carrying(self, state: State) -> str:
        _, _, held, broken = state
        keys = [self.space.rules.symbols[key] for bit, key in enumerate(KEYS) if held >> bit & 1]
        checkpoints = "★" * (held >> len(KEYS)).bit_count()
        return " ".join(filter(None, ["".join(keys), checkpoints, f"{broken} broken" if broken else ""]))


_START_IS_WALL = Step(None, [], False, "The start is a wall, so there is nowhere to search from.")


def _breadth_first(walk: _Walk) -> Iterator[Step]:
    queue = deque(walk.discover(None))
    if not queue:
        yield _START_IS_WALL
        return
    yield Step(
        None, list(queue), False, f"Put {', '.join(map(walk.name, queue))} in the queue, marked as seen."
    )
    while queue:
        node = queue.popleft()
        taken = f"Take {walk.name(node)} from the front."
        if walk.arrives(node):
            best = "Costs are ignored: for the cheapest route, take from a heap."
            best = best if walk.space.rules.costs else "No route is shorter."
            yield Step(node, [], True, f"{taken} {walk.arrival(node)} {best}")
            return
        added = list(walk.discover(node))
        queue += added
        then = f"Mark and add {', '.join(map(walk.name, added))}." if added else "It has no unseen neighbour."
        yield Step(node, added, True, f"{taken} {then}")
    yield Step(None, [], False, "The queue is empty, so there is no route.")


def _depth_first(walk: _Walk) -> Iterator[Step]:
    """Searches in the order of recursion: the stack is the path from the start to the current node."""
    if not walk.space.starts:
        yield _START_IS_WALL
        return
    stack: list[int | None] = [None]
    while True:
        if (node := next(walk.discover(stack[-1]), None)) is not None:
            stack.append(node)
            entered = f"Enter {walk.name(node)} and push it."
            if walk.arrives(node):
                yield Step(node, [node], False, f"{entered} {walk.arrival(node)} A shorter route may exist.")
                return
            yield Step(node, [node], False, entered)
        elif (left := stack.pop()) is not None:
            yield Step(stack[-1], [], True, f"{walk.name(left)} has no unseen neighbour. Pop it and go back.")
        else:
            yield Step(None, [], False, "The stack is empty, so there is no route.")
            return
