# expect: WA
# mistake: A later day with the same temperature is counted as warmer.
class Solution:
    def dailyTemperatures(self, temperatures):
        waits, stack = [0] * len(temperatures), []
        for i, t in enumerate(temperatures):
            while stack and temperatures[stack[-1]] <= t:
                j = stack.pop()
                waits[j] = i - j
            stack.append(i)
        return waits
