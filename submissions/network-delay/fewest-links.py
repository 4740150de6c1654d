# expect: WA
# mistake: A computer keeps the time of the first path found, though a path found later can be quicker.
class Solution:
    def networkDelayTime(self, times, n, k):
        best, queue = {k: 0}, [k]
        for node in queue:
            for u, v, w in times:
                if u == node and v not in best:
                    best[v] = best[u] + w
                    queue.append(v)
        return max(best.values()) if len(best) == n else -1
