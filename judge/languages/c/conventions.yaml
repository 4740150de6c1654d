input_words: [scanf, getchar, stdin]
imports_are_paths: true
shared_names: true
one_main: true
tool_imports: [unity.h, check.h, cmocka.h, criterion, CUnit]
build_step: c.build:plan
