input_words: [System.in]
shared_names: true
tool_imports: [org.junit, junit, org.testng, org.mockito]
