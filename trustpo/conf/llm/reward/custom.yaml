# What `reward=IMPORT_PATH` selects.
functions: ???
