(function_definition name: (_) @name parameters: (_) @parameters) @function
(assignment left: (identifier) @name right: (lambda parameters: (_)? @parameters)) @function
(class_definition name: (_) @name) @type
; Another name for something: `input = sys.stdin.readline` reads nothing until it is used.
(module (expression_statement (assignment left: (identifier) @name right: [(identifier) (attribute)]) @variable))

(module (if_statement condition: (_) @entry (#match? @entry "__name__")))
(module [(if_statement) (for_statement) (while_statement) (try_statement) (with_statement) (assert_statement)
  (expression_statement (call))] @statement)
(module (expression_statement [(assignment) (augmented_assignment)]) @assignment)
(module (decorated_definition (decorator) @_decorator (#match? @_decorator "lambda")) @statement)

(import_statement name: [(dotted_name) @import (aliased_import name: (_) @import)])
(import_from_statement module_name: (_) @import)
(call function: (_) @_load arguments: (_ . (string (string_content) @import)) (#match? @_load "(import_module|__import__)$"))
; What is imported from a package may be a module too.
(import_from_statement name: [(dotted_name) @import.member (aliased_import name: (_) @import.member)])

; A function inside another takes its defaults when that one runs, perhaps from local variables.
(module [
  (function_definition parameters: (_ (_ value: (_) @default)))
  (_ (function_definition parameters: (_ (_ value: (_) @default))))
  (_ (assignment right: (lambda parameters: (_ (_ value: (_) @default)))))
  (class_definition body: (_ [
    (function_definition parameters: (_ (_ value: (_) @default)))
    (decorated_definition (function_definition parameters: (_ (_ value: (_) @default))))]))])

(comment) @comment
(string) @string
(interpolation expression: (_) @interpolation)

(attribute attribute: (_) @reads (#any-of? @reads "stdin" "__stdin__"))
(attribute object: (identifier) @reads (#any-of? @reads "stdin" "fileinput"))
(aliased_import name: (_) @reads (#eq? @reads "stdin"))
(for_statement right: (identifier) @reads (#eq? @reads "stdin"))
(call function: (identifier) @reads (#any-of? @reads "input" "raw_input"))
(assignment right: (identifier) @reads (#eq? @reads "input"))
(default_parameter value: (identifier) @reads (#eq? @reads "input"))
(call function: (_) @reads arguments: (_ . (integer) @_zero) (#match? @reads "(open|read|FileIO)$") (#eq? @_zero "0"))
((string_content) @reads (#eq? @reads "/dev/stdin"))
((identifier) @prints (#any-of? @prints "print" "pprint" "stdout" "write"))
(assert_statement) @prints
(call function: (_) @exits (#any-of? @exits "exit" "quit" "sys.exit" "unittest.main" "pytest.main"))
(import_from_statement name: (aliased_import name: (_) @_name) (#eq? @_name "stdin")) @assignment
(call function: [(identifier) @tries (attribute attribute: (_) @tries)] (#eq? @tries "open"))
((identifier) @tries (#any-of? @tries "argv" "read_text" "parse_args" "testmod" "timeit" "get_ipython"))
((identifier) @loads (#any-of? @loads "import_module" "__import__" "run_module" "run_path" "spec_from_file_location" "exec"))
