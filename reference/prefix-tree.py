"""A tree with one node for each prefix of a stored word."""


class Node:
    def __init__(self) -> None:
        self.children = {}  # by their letters
        self.ends_a_word = False


class Trie:
    def __init__(self) -> None:
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.ends_a_word = True

    def search(self, word: str) -> bool:
        node = self.find(word)
        return node is not None and node.ends_a_word

    def startsWith(self, prefix: str) -> bool:
        return self.find(prefix) is not None

    def find(self, prefix: str) -> Node | None:
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
