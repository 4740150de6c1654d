(import_declaration (scoped_identifier name: (_) @names) @module) @import
[(annotation) (marker_annotation)] @annotation
([(annotation name: (_) @_name) (marker_annotation name: (_) @_name)] @unneeded (#any-of? @_name "NotNull" "Nullable" "Contract"))
(method_declaration (modifiers (_ name: (_) @_name)) (#match? @_name "Test$|^(Before|After)")) @test
(class_declaration (superclass (_) @_parent) @test (#eq? @_parent "TestCase"))
(expression_statement (method_invocation name: (_) @_name) @test (#match? @_name "^assert[A-Z]"))
