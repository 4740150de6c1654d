(import_statement name: [(dotted_name . (_) @names) @module (aliased_import name: (_) @module alias: (_) @names)] @item) @import @replaced
(import_from_statement module_name: (_) @module
  [name: (dotted_name) @names name: (aliased_import alias: (_) @names) (wildcard_import)]) @import @replaced
(decorator) @annotation
((decorator) @test (#match? @test "^@(mark[.]|fixture|given)"))
