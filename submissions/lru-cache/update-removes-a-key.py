# expect: WA
# mistake: A put on a full cache removes a key even when it only changes the value of a stored one.
class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.values = capacity, {}

    def get(self, key):
        if key in self.values:
            self.values[key] = self.values.pop(key)
        return self.values.get(key, -1)

    def put(self, key, value):
        if len(self.values) == self.capacity:
            del self.values[next(iter(self.values))]
        self.values.pop(key, None)
        self.values[key] = value
