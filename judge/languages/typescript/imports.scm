; include javascript/imports.scm
