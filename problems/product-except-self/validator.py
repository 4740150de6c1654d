"""Checks that the product of the numbers that are not 0 fits 32 bits."""

import sys

magnitude = 1
for number in map(int, sys.stdin.read().split()[1:]):
    magnitude *= abs(number) or 1
    if magnitude >= 2**31:
        sys.exit("the product of the numbers that are not 0 must fit a 32-bit integer")
