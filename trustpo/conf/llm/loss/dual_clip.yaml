_target_: trustpo.objectives.Clip
dual: 3.0
