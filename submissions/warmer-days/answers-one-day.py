# expect: WA
# mistake: A warm day answers only one waiting day, though it may be the answer for several.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, stack = [0] * len(temperatures), []
        for i, t in enumerate(temperatures):
            if stack and temperatures[stack[-1]] < t:
                j = stack.pop()
                waits[j] = i - j
            stack.append(i)
        return waits
