"""The answers of the problems on arrays, strings, graphs, nodes and classes agree with slow solutions."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby, pairwise, permutations
from math import prod

import pytest

from judge.problem.catalog import load_problem

pytestmark = pytest.mark.exhaustive


def runs(items):
    return [items[start:end] for start, end in combinations(range(len(items) + 1), 2)]


def selections(items):
    return [list(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size)]


def nodes_by_path(level_order):
    """Maps each node's path from the root, such as "LR", to its number."""
    nodes, places = {}, [""]
    for path, number in zip(places, level_order, strict=False):
        if number is not None:
            nodes[path] = number
            places += [path + "L", path + "R"]
    return nodes


def two_sum(nums, target):
    [pair] = [[i, j] for i, j in combinations(range(len(nums)), 2) if nums[i] + nums[j] == target]
    return pair


def group_anagrams(strs):
    groups = {tuple(other for other in strs if Counter(other) == Counter(word)) for word in strs}
    return list(map(list, groups))


def product_except_self(nums):
    return [prod(nums[:at] + nums[at + 1 :]) for at in range(len(nums))]


def three_sum(nums):
    return list(map(list, {tuple(sorted(triple)) for triple in combinations(nums, 3) if sum(triple) == 0}))


def most_water(height):
    return max((j - i) * min(a, b) for (i, a), (j, b) in combinations(enumerate(height), 2))


def trapped_rain(height):
    """Fills everything to the top, and lets water flow to lower neighbours until none moves."""
    level, before = [0, *[max(height)] * len(height), 0], None
    while level != before:
        before = level.copy()
        for at, column in enumerate(height, 1):
            level[at] = max(column, min(level[at - 1 : at + 2]))
    return sum(level) - sum(height)


def longest_unique_substring(s):
    return max((len(run) for run in runs(s) if len(set(run)) == len(run)), default=0)


def reverse_words(s):
    words = ["".join(run) for is_word, run in groupby(s, str.isalnum) if is_word]
    return " ".join(words[::-1])


@cache
def valid_brackets(s):
    partners = (at for at in range(1, len(s)) if s[0] + s[at] in ("()", "[]", "{}"))
    return not s or any(valid_brackets(s[1:at]) and valid_brackets(s[at + 1 :]) for at in partners)


def warmer_days(temperatures):
    return [
        min((wait for wait, later in enumerate(temperatures[day:]) if later > today), default=0)
        for day, today in enumerate(temperatures)
    ]


def search_rotated(nums, target):
    return nums.index(target) if target in nums else -1


def kth_largest(nums, k):
    return max(number for number in nums if sum(other >= number for other in nums) >= k)


def merge_intervals(intervals):
    for a, b in combinations(intervals, 2):
        if max(a[0], b[0]) <= min(a[1], b[1]):
            others = [it for it in intervals if it not in (a, b)]
            return merge_intervals([*others, [min(a + b), max(a + b)]])
    return intervals


def max_subarray(nums):
    return max(map(sum, runs(nums)))


def coin_change(coins, amount):
    sums, used = {0}, 0
    while sums and amount not in sums:
        used += 1
        sums = {total + coin for total in sums for coin in coins if total + coin <= amount}
    return used if sums else -1


def longest_increasing_subsequence(nums):
    return max(len(chosen) for chosen in selections(nums) if all(a < b for a, b in pairwise(chosen)))


def edit_distance(word1, word2):
    """Makes every possible edit to both words in turn, until they can be equal."""
    letters = {"", *word1, *word2}
    these, those, edits = {word1}, {word2}, 0
    while not these & those:
        edits += 1
        cuts = [
            (word[:at], word[at + cut :]) for word in these for at in range(len(word) + 1) for cut in (0, 1)
        ]
        these, those = those, {before + letter + after for before, after in cuts for letter in letters}
    return edits


def subsets(nums):
    return selections(nums)


def course_schedule(courses, prerequisites):
    return any(all(day[b] < day[a] for a, b in prerequisites) for day in permutations(range(courses)))


def network_delay(times, n, k):
    def arrivals(path, time):
        yield path[-1], time
        for u, v, w in times:
            if u == path[-1] and v not in path:
                yield from arrivals([*path, v], time + w)

    earliest = dict(sorted(arrivals([k], 0), reverse=True))
    return max(earliest.values()) if len(earliest) == n else -1


def reverse_list(head):
    return head[::-1]


def merge_two_lists(list1, list2):
    return sorted(list1 + list2)


def tree_depth(root):
    return max((len(path) + 1 for path in nodes_by_path(root)), default=0)


def level_order(root):
    nodes = nodes_by_path(root)
    return [
        [nodes[path] for path in sorted(nodes) if len(path) == depth] for depth in range(tree_depth(root))
    ]


def valid_search_tree(root):
    return all(
        (b < a or not below.startswith(above + "L")) and (b > a or not below.startswith(above + "R"))
        for (above, a), (below, b) in permutations(nodes_by_path(root).items(), 2)
    )


# A brute force of a class gets the constructor's arguments and the later calls. It yields their results.


def lru_cache(capacity, calls):
    entries = []
    for name, (key, *value) in calls:
        stored = [entry for entry in entries if entry[0] == key]
        used = [(key, *value)] if name == "put" else stored
        entries = ([entry for entry in entries if entry[0] != key] + used)[-capacity:]
        yield None if name == "put" else dict(stored).get(key, -1)


def min_stack(calls):
    stack = []
    for name, arguments in calls:
        stack = stack[:-1] if name == "pop" else stack + arguments
        yield {"top": stack[-1], "getMin": min(stack)}.get(name) if stack else None


def prefix_tree(calls):
    for at, (name, [text]) in enumerate(calls):
        words = [word for earlier, [word] in calls[:at] if earlier == "insert"]
        yield {"search": text in words, "startsWith": any(word.startswith(text) for word in words)}.get(name)


BRUTE_FORCES = [
    two_sum, group_anagrams, product_except_self, three_sum, most_water, trapped_rain,
    longest_unique_substring, reverse_words, valid_brackets, warmer_days, search_rotated, kth_largest,
    merge_intervals, max_subarray, coin_change, longest_increasing_subsequence, edit_distance, subsets,
    course_schedule, network_delay, reverse_list, merge_two_lists, tree_depth, level_order,
    valid_search_tree, lru_cache, min_stack, prefix_tree,
]  # fmt: skip
IS_SMALL = {  # for the brute forces that take exponential time
    longest_increasing_subsequence: lambda nums: len(nums) <= 12,
    edit_distance: lambda word1, word2: max(len(word1), len(word2)) <= 5,
    course_schedule: lambda courses, _: courses <= 7,
    network_delay: lambda times, n, k: len(times) <= 25,
}


def results_of(brute_force, calls):
    first, *later = calls
    return [None, *brute_force(*first.arguments, later)] if later else [brute_force(*first.arguments)]


@pytest.mark.parametrize("brute_force", BRUTE_FORCES)
def test_the_model_agrees_with_a_brute_force(brute_force, sandbox):
    problem = load_problem(brute_force.__name__.replace("_", "-"), sandbox=sandbox)
    checked = 0
    for test in (test for group in problem.groups()[:3] for test in group.tests):
        calls = problem.function.calls(test.input())
        if brute_force not in IS_SMALL or IS_SMALL[brute_force](*calls[0].arguments):
            check = problem.function.check(calls, test.answer(), results_of(brute_force, calls))
            assert check.verdict == "AC", test.input().decode()
            checked += 1
    assert checked >= 30
