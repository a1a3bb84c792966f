_target_: trustpo.objectives.Clip
high: 0.28
