# expect: WA
# mistake: Messages travel along links in both directions, but a link has only one.
class Solution:
    def networkDelayTime(self, times, n, k):
        links = times + [[v, u, w] for u, v, w in times]
        best = {k: 0}
        for _ in range(n):
            for u, v, w in links:
                if u in best and (v not in best or best[u] + w < best[v]):
                    best[v] = best[u] + w
        return max(best.values()) if len(best) == n else -1
