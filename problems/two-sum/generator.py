"""Prints an input with exactly one pair. Arguments: the length, the greatest magnitude, and the seed."""

import random
import sys

length, limit, seed = map(int, sys.argv[1:])
rng = random.Random(seed)


def between(low, high):
    # Only random() is promised to give the same numbers in every version of Python.
    return low + int(rng.random() * (high - low + 1))


first = between(-limit // 2, limit // 2)
second = first if rng.random() < 0.25 else between(-limit // 2, limit // 2)
target = first + second
nums, forbidden = [first, second], {first, second}
while len(nums) < length:
    number = target // 2 if rng.random() < 0.1 else between(-limit, limit)
    if number not in forbidden:
        nums.insert(between(0, len(nums)), number)
        forbidden.add(target - number)
print(length)
print(*nums)
print(target)
