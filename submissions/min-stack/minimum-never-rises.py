# expect: WA
# mistake: getMin still returns a number after that number has been popped.
class MinStack:
    def __init__(self):
        self.values, self.least = [], None

    def push(self, val):
        self.least = min(self.least, val) if self.values else val
        self.values.append(val)

    def pop(self):
        self.values.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.least
