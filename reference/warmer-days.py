"""Keeps a stack of the days that still wait. Each new day answers the colder ones at the top."""


class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        waits = [0] * len(temperatures)
        waiting = []
        for today, temperature in enumerate(temperatures):
            while waiting and temperatures[waiting[-1]] < temperature:
                day = waiting.pop()
                waits[day] = today - day
            waiting.append(today)
        return waits
