(import_spec_list (import_spec path: (_ (_) @module)) @import)
(import_declaration (import_spec path: (_ (_) @module))) @import
(function_declaration parameters: (_) @_parameters (#match? @_parameters "testing[.]")) @test
(import_spec_list (import_spec path: (_ (_) @_path) (#eq? @_path "testing")) @test)
(import_declaration (import_spec path: (_ (_) @_path) (#eq? @_path "testing"))) @test
