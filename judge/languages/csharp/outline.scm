(method_declaration name: (_) @name parameters: (_) @parameters) @function
(global_statement (local_function_statement name: (_) @name parameters: (_) @parameters) @function)
[(class_declaration name: (_) @name) (struct_declaration name: (_) @name) (record_declaration name: (_) @name)
 (interface_declaration name: (_) @name) (enum_declaration name: (_) @name) (delegate_declaration name: (_) @name)] @type
; A `using` needs some file of its namespace.
(namespace_declaration name: [(identifier) @offered (qualified_name name: (_) @offered)] @package)
(file_scoped_namespace_declaration name: [(identifier) @offered (qualified_name name: (_) @offered)] @package)
(method_declaration name: (_) @offered parameters: (_ . (parameter (modifier) @_this)) (#eq? @_this "this"))
; The compiler writes global usings of its own into obj/.
((using_directive "global") @implicit (#not-match? @implicit "global::"))
((modifier) @implicit (#eq? @implicit "partial"))

(method_declaration (modifier) @_static name: (_) @entry (#eq? @_static "static") (#eq? @entry "Main"))
(global_statement) @entry @statement

(using_directive (_) @import (#match? @import "^(Xunit|NUnit|Microsoft)"))

(comment) @comment
[(string_literal) (verbatim_string_literal) (raw_string_literal) (character_literal) (interpolated_string_expression)] @string
(interpolation) @interpolation

((identifier) @reads (#any-of? @reads "ReadLine" "OpenStandardInput"))
((member_access_expression) @reads (#match? @reads "Console[.](In|Read)$"))
((identifier) @loads (#any-of? @loads "Activator" "GetTypes" "DefinedTypes"))
