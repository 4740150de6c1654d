"""Keeps the open brackets on a stack. Each closing bracket must match the latest of them."""

OPENING = {")": "(", "]": "[", "}": "{"}


class Solution:
    def isValid(self, s: str) -> bool:
        still_open = []
        for bracket in s:
            if bracket not in OPENING:
                still_open.append(bracket)
            elif not still_open or still_open.pop() != OPENING[bracket]:
                return False
        return not still_open
