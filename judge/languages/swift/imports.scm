(import_declaration (identifier) @module) @import @replaced
(class_declaration (inheritance_specifier) @_parent (#eq? @_parent "XCTestCase")) @test
(function_declaration (modifiers (attribute) @_mark) (#match? @_mark "^@Test")) @test
(class_declaration (modifiers (attribute) @_mark) (#match? @_mark "^@Suite")) @test
