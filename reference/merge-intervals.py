"""Sorts by start. Each interval then extends the last joined one, or starts a new one."""


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        joined = []
        for start, end in sorted(intervals):
            if joined and start <= joined[-1][1]:
                joined[-1][1] = max(joined[-1][1], end)
            else:
                joined.append([start, end])
        return joined
