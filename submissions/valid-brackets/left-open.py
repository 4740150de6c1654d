# expect: WA
# mistake: A string is accepted although some brackets are still open at its end.
class Solution:
    def isValid(self, s):
        stack = []
        for c in s:
            if c in "([{":
                stack.append(c)
            elif not stack or stack.pop() + c not in ("()", "[]", "{}"):
                return False
        return True
