# expect: WA
# mistake: The result has a space after its last word.
class Solution:
    def reverseWords(self, s):
        result = ""
        for word in s.split():
            result = word + " " + result
        return result
