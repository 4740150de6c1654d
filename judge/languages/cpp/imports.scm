; include c/imports.scm
