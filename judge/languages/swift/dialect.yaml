types: {int: Int, long: Int, double: Double, bool: Bool, char: Character, string: String,
  ListNode: "ListNode?", TreeNode: "TreeNode?", void: Void}
array: "[{}]"
driver: gridjudge_driver.swift
driver_leads: false
edits:
  - replace: entry
  - replace: private
    put: internal
  # Foundation takes long to load, so it is imported only for code that seems to use it.
  - after: file
    put: |
      {{ "\n" * 4 }}#if canImport(Glibc)
      import Glibc
      #endif
      {% if code is matching("\\b(NS[A-Z]\\w+|CharacterSet|Date|Decimal|IndexSet|components|replacingOccurrences"
          "|trimmingCharacters|padding|capitalized)\\b|\\(format:|\\.range\\(of:") %}
      import Foundation
      {% endif %}
      gridjudgeRun()
