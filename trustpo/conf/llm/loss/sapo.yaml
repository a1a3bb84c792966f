_target_: trustpo.objectives.SAPO
