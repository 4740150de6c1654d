# expect: WA
# mistake: When the least number is in the stack twice, popping one copy makes the stack forget the other.
class MinStack:
    def __init__(self):
        self.values, self.minimums = [], []

    def push(self, val):
        self.values.append(val)
        if not self.minimums or val < self.minimums[-1]:
            self.minimums.append(val)

    def pop(self):
        if [self.values.pop()] == self.minimums[-1:]:
            self.minimums.pop()

    def top(self):
        return self.values[-1]

    def getMin(self):
        return self.minimums[-1] if self.minimums else self.top()
