"""Kahn's algorithm: keeps taking courses that wait for nothing. Those on a cycle are never taken."""


class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        unlocks = [[] for _ in range(numCourses)]
        waits_for = [0] * numCourses
        for course, earlier in prerequisites:
            unlocks[earlier].append(course)
            waits_for[course] += 1

        ready = [course for course in range(numCourses) if waits_for[course] == 0]
        taken = 0
        while ready:
            taken += 1
            for course in unlocks[ready.pop()]:
                waits_for[course] -= 1
                if waits_for[course] == 0:
                    ready.append(course)
        return taken == numCourses
