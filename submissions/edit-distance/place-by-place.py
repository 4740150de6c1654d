# expect: WA
# mistake: The words are compared place by place, but adding or removing a letter shifts the later ones.
class Solution:
    def minDistance(self, word1, word2):
        shorter, longer = sorted((word1, word2), key=len)
        return len(longer) - sum(letter == longer[i] for i, letter in enumerate(shorter))
