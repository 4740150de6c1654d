# expect: AC
class Solution:
    def lengthOfLongestSubstring(self, s):
        window, best = "", 0
        for c in s:
            window = window[window.find(c) + 1 :] + c
            best = max(best, len(window))
        return best
