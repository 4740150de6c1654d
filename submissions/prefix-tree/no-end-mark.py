# expect: WA
# mistake: search accepts the beginning of a stored word, though that beginning was never stored itself.
class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})

    def search(self, word):
        return self.startsWith(word)

    def startsWith(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node:
                return False
            node = node[letter]
        return True
