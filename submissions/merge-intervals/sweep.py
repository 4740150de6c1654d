# expect: AC
class Solution:
    def merge(self, intervals):
        events = sorted([(a, -1) for a, _ in intervals] + [(b, 1) for _, b in intervals])
        result, depth = [], 0
        for point, change in events:
            if depth == 0:
                start = point
            depth -= change
            if depth == 0:
                result.append([start, point])
        return result
