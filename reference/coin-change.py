"""Works out the fewest coins for every amount up to the given one, trying each coin as the last."""

from math import inf


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0] + [inf] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == inf else fewest[amount]
