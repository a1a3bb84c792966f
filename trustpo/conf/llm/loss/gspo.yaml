_target_: trustpo.objectives.GSPO
