(using_directive . [(identifier) (qualified_name)] @module .) @import
(method_declaration (attribute_list (attribute name: (_) @_name)) (#match? @_name "^(Fact|Theory|\\w*Test\\w*|\\w*SetUp|\\w*TearDown)$")) @test
(class_declaration (attribute_list (attribute name: (_) @_name)) @test (#match? @_name "^Test"))
(expression_statement (invocation_expression) @test (#match? @test "^\\w*Assert[.]"))
