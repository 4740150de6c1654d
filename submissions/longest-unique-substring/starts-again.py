# expect: WA
# mistake: At a repeat the whole window is dropped, though the part after the earlier copy can still be
#   used.
class Solution:
    def lengthOfLongestSubstring(self, s):
        seen, best = set(), 0
        for c in s:
            if c in seen:
                seen = set()
            seen.add(c)
            best = max(best, len(seen))
        return best
