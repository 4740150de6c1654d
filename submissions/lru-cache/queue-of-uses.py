# expect: AC
from collections import Counter, deque


class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values = capacity, {}
        self.uses, self.queued = deque(), Counter()

    def get(self, key):
        if key in self.values:
            self.put(key, self.values[key])
        return self.values.get(key, -1)

    def put(self, key, value):
        self.values[key] = value
        self.uses.append(key)
        self.queued[key] += 1
        while len(self.values) > self.capacity:
            old = self.uses.popleft()
            self.queued[old] -= 1
            if self.queued[old] == 0:
                del self.values[old]
