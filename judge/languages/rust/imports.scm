(source_file (use_declaration argument: (_) @module) @import)
(source_file (extern_crate_declaration name: (_) @module) @import)
