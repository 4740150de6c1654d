(function_item name: (_) @name parameters: (_) @parameters) @function
[(struct_item name: (_) @name) (enum_item name: (_) @name) (trait_item name: (_) @name)] @type
(impl_item type: [(type_identifier) @name (generic_type type: (_) @name)]) @extension

(source_file (function_item name: (_) @entry (#eq? @entry "main")))

(mod_item name: (_) @import !body)

[(line_comment) (block_comment)] @comment
[(string_literal) (raw_string_literal) (char_literal)] @string

((identifier) @reads (#any-of? @reads "stdin" "from_raw_fd" "scanf" "getchar"))

(mod_item name: (_) @namespace.name body: (_)) @namespace
