"""Decides exactly whether a set of cells can be ordered into one path: the Hamiltonian path problem.

It tries quick reasons to refuse, then a greedy walk, then a search of one biconnected block at a time.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from judge.domains.routes.rules import Offset
from judge.domains.routes.solve.board import Board

# Two extra nodes: the source leads to every start, and every goal leads to the sink.
SOURCE, SINK = -1, -2
SEARCH_STEPS = 150_000  # for all the blocks together that are larger than `sure_block_size`

Graph = dict[int, list[int]]


class NoPath(Exception):
    def __init__(self, reason: str, at: int | None = None) -> None:
        super().__init__(reason, at)
        self.reason = reason  # with {} for the cell
        self.at = at


class Undecided(Exception):
    """The search ran out of steps."""


def sure_block_size(offsets: Sequence[Offset]) -> int:
    """Returns the size up to which a block is always searched in full, because that is quick."""
    return 25 if len(offsets) <= 4 else 12


def order_cells(
    board: Board, offsets: Sequence[Offset], marked: set[int], starts: set[int], goals: set[int]
) -> list[int]:
    """Returns a path from a start to a goal through each marked cell once. Raises NoPath or Undecided."""
    if path := _greedy_walk(marked, min(starts), goals, board.steps):
        return path  # as for nearly every right answer, before any graph is built
    forward = {here: [here + step for step in board.steps if here + step in marked] for here in marked}
    forward[SOURCE], forward[SINK] = sorted(starts), []
    for goal in goals:
        forward[goal].append(SINK)
    alternates = all((down + right) % 2 for down, right in offsets)
    orders = permutations(board.steps) if len(offsets) <= 4 else [board.steps, board.steps[::-1]]
    search = _BlockSearch(forward, list(orders), sure_block_size(offsets))

    blocks = _chain_of_blocks(_undirected(forward))
    for entry, exit, block in blocks if alternates else ():
        if len(block) > 2 and SOURCE not in block and SINK not in block:
            colour = {node: sum(board.cell(node)) % 2 * 2 - 1 for node in block}
            if 2 * sum(colour.values()) != colour[entry] + colour[exit]:
                reason = "from {} on, they hold too many cells of one chessboard colour for a path"
                raise NoPath(reason, entry)
    # Smallest first: a block that is sure to be decided may refuse the path before a large one is searched.
    by_size = sorted(blocks, key=lambda found: len(found[2]))
    pieces = {entry: search.through(block, entry, exit) for entry, exit, block in by_size}
    return [node for entry, _, _ in blocks for node in pieces[entry][1:]][:-1]


def _undirected(forward: Graph) -> Graph:
    both = {node: list(targets) for node, targets in forward.items()}
    for node, targets in forward.items():
        for target in targets:
            if node not in forward[target]:
                both[target].append(node)
    return both


def _greedy_walk(nodes: set[int], first: int, lasts: set[int], steps: Sequence[int]) -> list[int] | None:
    """Walks by always taking the first free step. This finds any depth-first path made in this order."""
    left, path = nodes - {first}, [first]
    while left:
        here = path[-1]
        for step in steps:
            if here + step in left:
                left.remove(here + step)
                path.append(here + step)
                break
        else:
            return None
    return path if path[-1] in lasts else None


def _chain_of_blocks(graph: Graph) -> list[tuple[int, int, set[int]]]:
    """Returns the biconnected blocks from source to sink, each as its entry, its exit and its nodes.

    Raises NoPath if a node lies in none of them: a path that went there could not come back.
    """
    rank, low = {SOURCE: 0}, {SOURCE: 0}
    trail = [(SOURCE, iter(graph[SOURCE]))]
    unassigned: list[int] = []
    chain: list[tuple[int, int, set[int]]] = []
    exit = SINK
    stray = None
    while trail:
        node, neighbours = trail[-1]
        for neighbour in neighbours:
            if neighbour not in rank:
                rank[neighbour] = low[neighbour] = len(rank)
                unassigned.append(neighbour)
                trail.append((neighbour, iter(graph[neighbour])))
                break
            low[node] = min(low[node], rank[neighbour])
        else:
            trail.pop()
            if not trail:
                break
            parent = trail[-1][0]
            low[parent] = min(low[parent], low[node])
            if low[node] >= rank[parent]:
                block = {unassigned.pop()}
                while node not in block:
                    block.add(unassigned.pop())
                if exit in block:
                    chain.append((parent, exit, block | {parent}))
                    exit = parent
                elif stray is None:
                    stray = node
    if SINK not in rank:
        raise NoPath("they do not join the start to the goal")
    if len(rank) < len(graph):
        raise NoPath("{} is not joined to the start", min(graph.keys() - rank.keys()))
    if stray is not None:
        raise NoPath("{} is in a dead end", stray)
    return chain[::-1]


class _BlockSearch:
    def __init__(self, forward: Graph, orders: Sequence[Sequence[int]], sure_size: int) -> None:
        self.forward, self.orders, self.sure_size = forward, orders, sure_size
        self.steps_left = SEARCH_STEPS

    def through(self, block: set[int], entry: int, exit: int) -> list[int]:
        if len(block) == 2 and exit in self.forward[entry]:
            return [entry, exit]
        if SOURCE not in block and SINK not in block:
            for steps in self.orders:
                if path := _greedy_walk(block, entry, {exit}, steps):
                    return path
        if path := self._search(sorted(block), entry, exit):
            return path
        raise NoPath("no order of the cells around {} visits each once", min(block - {SOURCE, SINK}))

    def _search(self, nodes: list[int], entry: int, exit: int) -> list[int] | None:
        """Searches depth first, trying the neighbours with the fewest free neighbours first.

        Sets of nodes are stored as bits. No state is tried twice.
        """
        bit_of = {node: 1 << number for number, node in enumerate(nodes)}
        sure = sum(node >= 0 for node in nodes) <= self.sure_size
        step_cost = 0 if sure else 1 + len(nodes) // 16
        if len(nodes) * step_cost > self.steps_left:  # not enough to walk through it once
            raise Undecided
        leads, touches = dict.fromkeys(bit_of.values(), 0), dict.fromkeys(bit_of.values(), 0)
        for node, bit in bit_of.items():
            for target in filter(None, map(bit_of.get, self.forward[node])):
                leads[bit] |= target
                touches[bit] |= target
                touches[target] |= bit
        last = bit_of[exit]

        def options(here: int, left: int) -> Iterator[int]:
            if left == last:
                return _bits(leads[here] & last)
            if not _may_cover(here, left, last, leads, touches):
                return iter(())
            choices = _bits(leads[here] & left & ~last)
            return iter(sorted(choices, key=lambda bit: bin(touches[bit] & left).count("1")))

        left = (1 << len(nodes)) - 1 - bit_of[entry]
        trail = [(bit_of[entry], options(bit_of[entry], left))]
        failed = set()
        while trail and left:
            here, choices = trail[-1]
            if (there := next(choices, None)) is None:
                failed.add((here, left))
                left |= trail.pop()[0]
            elif (there, left ^ there) not in failed:
                self.steps_left -= step_cost
                if self.steps_left < 0:
                    raise Undecided
                left ^= there
                trail.append((there, options(there, left) if left else iter(())))
        return [nodes[bit.bit_length() - 1] for bit, _ in trail] or None


def _may_cover(here: int, left: int, last: int, leads: dict[int, int], touches: dict[int, int]) -> bool:
    """Returns False if a remaining node cannot be reached, or could be entered but not left."""
    reached, frontier = 0, leads[here] & left
    while frontier:
        bit = frontier & -frontier
        reached |= bit
        if bit != last:
            neighbours = touches[bit] & (left | here)
            if not neighbours & (neighbours - 1):
                return False
            frontier |= leads[bit] & left
        frontier &= ~reached
    return reached == left


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
