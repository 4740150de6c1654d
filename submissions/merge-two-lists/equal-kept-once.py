# expect: WA
# mistake: A number that is in both lists loses one of its copies.
class Solution:
    def mergeTwoLists(self, list1, list2):
        if list1 is None or list2 is None:
            return list1 or list2
        if list2.val < list1.val:
            list1, list2 = list2, list1
        elif list2.val == list1.val:
            list2 = list2.next
        list1.next = self.mergeTwoLists(list1.next, list2)
        return list1
