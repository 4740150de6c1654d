"""Prints mostly 1 and -1, with a product near 2**31. Arguments: the length, the zeros, and the seed."""

import random
import sys

length, zeros, seed = map(int, sys.argv[1:])
rng = random.Random(seed)
nums, magnitude = [0] * zeros, 1
while len(nums) < length:
    factor = 1 + int(rng.random() * 30)
    if magnitude * factor >= 2**31:
        factor = 1
    magnitude *= factor
    nums.append(factor if rng.random() < 0.5 else -factor)
print(length)
print(*sorted(nums, key=lambda _: rng.random()))
