"""Splits the string into words, and joins them in reverse order."""


class Solution:
    def reverseWords(self, s: str) -> str:
        words = s.split()  # with no argument, it drops the empty pieces
        return " ".join(reversed(words))
