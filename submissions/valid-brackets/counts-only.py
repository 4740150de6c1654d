# expect: WA
# mistake: Each kind of bracket is checked by itself, so pairs that cross are accepted.
class Solution:
    def isValid(self, s):
        for opening, closing in "()", "[]", "{}":
            depth = 0
            for c in s:
                depth += (c == opening) - (c == closing)
                if depth < 0:
                    return False
            if depth:
                return False
        return True
