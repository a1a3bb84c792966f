_target_: trustpo.objectives.DRPO
