# The quickstart, whose settings are the config's defaults.
name: arithmetic
