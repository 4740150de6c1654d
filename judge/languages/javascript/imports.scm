(program (import_statement (import_clause)? @names source: (string (_) @module)) @import)
(program (_ (variable_declarator name: (_) @names value: [
  (call_expression function: (identifier) @_load arguments: (_ . (string (_) @module)))
  (_ . (call_expression function: (identifier) @_load arguments: (_ . (string (_) @module))))]) @import @replaced)
  (#eq? @_load "require"))
(program (expression_statement [
  (call_expression function: (identifier) @_load arguments: (_ . (string (_) @module)))
  (_ . (_ . (call_expression function: (identifier) @_load arguments: (_ . (string (_) @module)))))]) @import
  (#eq? @_load "require"))
(program (expression_statement (call_expression function: (identifier) @_run)) @test (#any-of? @_run "describe" "it" "test"))
