_target_: trustpo.objectives.Bounded
