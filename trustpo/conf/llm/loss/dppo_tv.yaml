_target_: trustpo.objectives.DPPO
