_target_: trustpo.objectives.GMPO
