# expect: WA
# mistake: Changing a letter is counted as two edits, a removal and an addition. It is one edit.
class Solution:
    def minDistance(self, word1, word2):
        above = list(range(len(word2) + 1))
        for a in word1:
            row = [above[0] + 1]
            for j, b in enumerate(word2):
                row.append(above[j] if a == b else 1 + min(above[j + 1], row[j]))
            above = row
        return above[-1]
