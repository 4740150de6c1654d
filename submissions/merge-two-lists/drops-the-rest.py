# expect: WA
# mistake: When one list runs out, the nodes that are left in the other are lost.
class Solution:
    def mergeTwoLists(self, list1, list2):
        dummy = last = ListNode()
        while list1 and list2:
            if list2.val < list1.val:
                list1, list2 = list2, list1
            last.next = ListNode(list1.val)
            last, list1 = last.next, list1.next
        return dummy.next
