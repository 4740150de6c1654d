# expect: AC
from bisect import bisect_left, insort


class Trie:
    def __init__(self):
        self.words = ["~"]  # it sorts after every word

    def insert(self, word):
        insort(self.words, word)

    def search(self, word):
        return self.words[bisect_left(self.words, word)] == word

    def startsWith(self, prefix):
        return self.words[bisect_left(self.words, prefix)].startswith(prefix)
