"""Dijkstra's algorithm: the earliest message that is on its way fixes the time of its computer."""

import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))

        heard_at = {}
        on_the_way = [(0, k)]
        while on_the_way:
            time, computer = heapq.heappop(on_the_way)
            if computer in heard_at:
                continue
            heard_at[computer] = time
            for target, delay in links[computer]:
                heapq.heappush(on_the_way, (time + delay, target))
        return max(heard_at.values()) if len(heard_at) == n else -1
