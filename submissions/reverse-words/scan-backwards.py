# expect: AC
class Solution:
    def reverseWords(self, s):
        words, end = [], len(s)
        for i in range(len(s) - 1, -2, -1):
            if i < 0 or s[i] == " ":
                if i + 1 < end:
                    words.append(s[i + 1 : end])
                end = i
        return " ".join(words)
