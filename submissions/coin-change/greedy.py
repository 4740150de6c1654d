# expect: WA
# mistake: The greatest coin that fits is always taken. That can need more coins, or leave a rest that
#   cannot be paid.
class Solution:
    def coinChange(self, coins, amount):
        used = 0
        for coin in sorted(coins, reverse=True):
            used += amount // coin
            amount %= coin
        return -1 if amount else used
