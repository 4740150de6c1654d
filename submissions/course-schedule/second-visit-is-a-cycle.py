# expect: WA
# mistake: A course that is reached along two different paths is taken for a cycle.
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for a, b in prerequisites:
            needs[a].append(b)

        def visit(course, seen):
            if course in seen:
                return False
            seen.add(course)
            return all(visit(earlier, seen) for earlier in needs[course])

        return all(visit(course, set()) for course in range(numCourses))
