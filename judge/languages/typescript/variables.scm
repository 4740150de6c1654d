; include javascript/variables.scm
