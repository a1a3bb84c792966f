_target_: trustpo.objectives.CISPO
