# The task's own verifier: math, or code where a row has tests.
functions: []
