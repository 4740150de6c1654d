# expect: AC
class Solution:
    def canFinish(self, numCourses, prerequisites):
        needs = [[] for _ in range(numCourses)]
        for a, b in prerequisites:
            needs[a].append(b)
        possible = {}

        def visit(course):
            if course not in possible:
                possible[course] = False  # meeting it again during its own search means a cycle
                possible[course] = all(visit(earlier) for earlier in needs[course])
            return possible[course]

        return all(visit(course) for course in range(numCourses))
