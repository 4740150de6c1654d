# expect: WA
# mistake: Each value of coin is used at most once, but it may be used any number of times.
class Solution:
    def coinChange(self, coins, amount):
        fewest = [0] + [amount + 1] * amount
        for coin in coins:
            for total in range(amount, coin - 1, -1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] > amount else fewest[amount]
