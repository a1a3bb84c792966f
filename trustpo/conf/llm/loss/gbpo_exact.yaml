_target_: trustpo.objectives.Bounded
exact: true
