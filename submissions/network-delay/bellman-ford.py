# expect: AC
class Solution:
    def networkDelayTime(self, times, n, k):
        best, changed = {k: 0}, True
        while changed:
            changed = False
            for u, v, w in times:
                if u in best and (v not in best or best[u] + w < best[v]):
                    best[v], changed = best[u] + w, True
        return max(best.values()) if len(best) == n else -1
