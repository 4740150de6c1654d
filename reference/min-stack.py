"""Stores each number together with the least number at or below it."""


class MinStack:
    def __init__(self) -> None:
        self.entries = []

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.entries else val
        self.entries.append((val, least))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        val, _ = self.entries[-1]
        return val

    def getMin(self) -> int:
        _, least = self.entries[-1]
        return least
