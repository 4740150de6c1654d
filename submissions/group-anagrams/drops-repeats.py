# expect: WA
# mistake: A word that is given several times is returned only once.
class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in dict.fromkeys(strs):
            groups.setdefault(tuple(sorted(word)), []).append(word)
        return list(groups.values())
