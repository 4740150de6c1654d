# expect: WA
# mistake: Every subset in the result is empty. This happens when the working list is stored without a copy.
class Solution:
    def subsets(self, nums):
        found, chosen = [], []

        def extend(start):
            found.append(chosen)
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return found
