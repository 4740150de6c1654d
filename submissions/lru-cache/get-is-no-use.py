# expect: WA
# mistake: A get does not count as a use, so a key that was just read can be removed.
class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values = capacity, {}

    def get(self, key):
        return self.values.get(key, -1)

    def put(self, key, value):
        self.values.pop(key, None)
        self.values[key] = value
        if len(self.values) > self.capacity:
            del self.values[next(iter(self.values))]
