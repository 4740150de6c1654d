# expect: WA
# mistake: Words are grouped by which letters they have, but not by how often each letter occurs.
class Solution:
    def groupAnagrams(self, strs):
        groups = {}
        for word in strs:
            groups.setdefault(frozenset(word), []).append(word)
        return list(groups.values())
