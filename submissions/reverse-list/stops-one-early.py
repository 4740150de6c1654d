# expect: WA
# mistake: The last node of the given list is missing from the result.
class Solution:
    def reverseList(self, head):
        previous = None
        while head and head.next:
            rest = head.next
            head.next = previous
            previous, head = head, rest
        return previous
