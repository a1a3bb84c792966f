_target_: trustpo.objectives.VESPO
