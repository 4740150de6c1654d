"""A sliding window, whose start jumps past the earlier copy of each new character."""


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        longest = start = 0
        for end, character in enumerate(s):
            if character in last_seen:
                start = max(start, last_seen[character] + 1)
            last_seen[character] = end
            longest = max(longest, end - start + 1)
        return longest
