(method_declaration name: (_) @name parameters: (_) @parameters) @function
(constructor_declaration name: (_) @name parameters: (_) @parameters) @function
[(class_declaration name: (_) @name) (interface_declaration name: (_) @name) (enum_declaration name: (_) @name)
 (record_declaration name: (_) @name) (annotation_type_declaration name: (_) @name)] @type
(program (_ (modifiers "public") name: (_) @file_name body: [(class_body) (interface_body) (enum_body) (annotation_type_body)]))
(ERROR (modifiers "public") . "class" . (identifier) @file_name)

(method_declaration type: (void_type) name: (_) @entry (#eq? @entry "main"))

(import_declaration [(identifier) (scoped_identifier)] @import)
(import_declaration [(identifier) (scoped_identifier)] @import.folder (asterisk))

[(line_comment) (block_comment)] @comment
[(string_literal) (character_literal)] @string

((field_access) @reads (#match? @reads "^(java.lang.)?(System|FileDescriptor)\\s*[.]\\s*in$"))
(method_invocation name: (_) @reads (#any-of? @reads "console" "readln"))
; after `import static java.lang.System.*`
(argument_list (identifier) @reads (#eq? @reads "in"))
(method_invocation object: (identifier) @reads (#eq? @reads "in"))
((identifier) @loads (#any-of? @loads "forName" "loadClass" "ServiceLoader" "ResourceBundle"))

; for the edits in dialect.yaml
(package_declaration) @package
((import_declaration) @javafx_import (#match? @javafx_import "javafx[.]util[.](Pair|[*])"))
(field_declaration (modifiers) @_modifiers (variable_declarator "=" @read_at_start value: (_) @read_at_start @_value)
  (#not-match? @_modifiers "final")
  (#match? @_value "^[\\w.(]*\\b(sc|scan|scanner|in|input|keyboard|br|reader)[.](next\\w*|readLine)[(][)][\\w.()]*$"))
