(preproc_include path: (_) @module) @import
((function_definition) @test (#match? @test "^(TEST(_[A-Z]+)*|Test|START_TEST|BOOST_\\w+_CASE)\\s*[(]"))
((expression_statement) @test @_head . (compound_statement) @test (#match? @_head "^(TEST_CASE|SCENARIO)\\s*[(]"))
(expression_statement (call_expression) @test (#match? @test "^(TEST_ASSERT|EXPECT_|ASSERT_|RUN_TEST|(::)?testing::)"))
; Calls that only look after a console window
(expression_statement (call_expression function: (identifier) @_name) @unneeded
  (#match? @_name "^(_?getch|clrscr|SetConsole(Output)?CP)$"))
