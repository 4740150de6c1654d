# expect: WA
# mistake: Only two courses that wait for each other are noticed. A longer cycle is missed.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        rules = {(a, b) for a, b in prerequisites}
        return not any((b, a) in rules for a, b in rules)
