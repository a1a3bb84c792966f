# What `loss=IMPORT_PATH` selects.
_target_: ???
