# expect: WA
# mistake: Only the first node is returned. This happens when its link is changed before the next node is
#   saved.
class Solution:
    def reverseList(self, head):
        previous = None
        while head:
            head.next = previous
            previous = head
            head = head.next
        return previous
