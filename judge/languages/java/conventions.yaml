input_words: [System.in]
shared_names: true
tool_imports: [org.junit, junit, org.testng, org.mockito]
resource_folder: resources
never_built: (module|package)-info[.]
import_line: '^[ \t]*import[ \t]+(?:static[ \t]+)?([\w.]+)'
standard_imports: java[.]
