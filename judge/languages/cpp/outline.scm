; include c/outline.scm
(field_declaration declarator: (_) @declarator) @declaration
(function_declarator declarator: [(field_identifier) (operator_name)] @name parameters: (_) @parameters) @signature
(function_declarator declarator: (qualified_identifier scope: (_) @owner name: (_) @name) parameters: (_) @parameters) @signature
(class_specifier name: (_) @name body: (_)) @type

(raw_string_literal) @string

(binary_expression left: (_) @reads operator: ">>" (#match? @reads "^(std::)?w?cin$"))
(argument_list [(identifier) (qualified_identifier)] @reads (#match? @reads "^(std::)?w?cin$"))
((field_expression) @reads (#match? @reads "^(std::)?w?cin[.](get|read|rdbuf|peek)"))

(namespace_definition name: (_) @namespace.name) @namespace
