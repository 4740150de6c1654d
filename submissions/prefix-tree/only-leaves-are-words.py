# expect: WA
# mistake: A stored word is not found when a longer stored word begins with it.
class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word):
        return self.find(word) == {}

    def startsWith(self, prefix):
        return self.find(prefix) is not None

    def find(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node:
                return None
            node = node[letter]
        return node
