# expect: AC
class Solution:
    def isValid(self, s):
        before = None
        while s != before:
            before, s = s, s.replace("()", "").replace("[]", "").replace("{}", "")
        return s == ""
