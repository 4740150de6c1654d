# expect: WA
# mistake: Several spaces between two words are kept. They must become one.
class Solution:
    def reverseWords(self, s):
        return " ".join(s.strip().split(" ")[::-1])
