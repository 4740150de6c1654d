"""Checks that exactly one pair of positions has the target as its sum."""

import sys
from collections import Counter

_, *nums, target = map(int, sys.stdin.read().split())
earlier = Counter()
pairs = 0
for number in nums:
    pairs += earlier[target - number]
    earlier[number] += 1
if pairs != 1:
    sys.exit(f"exactly one pair must add up to the target, but {pairs} do")
