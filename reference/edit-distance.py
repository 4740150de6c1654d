"""Fills a table of the distances between all prefixes of the two words, one row at a time."""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # above[j] is the distance from the letters of word1 that are done to the first j letters of word2.
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for j, wanted in enumerate(word2):
                change = above[j] if letter == wanted else above[j] + 1
                remove = above[j + 1] + 1
                add = row[j] + 1
                row.append(min(change, remove, add))
            above = row
        return above[-1]
