_target_: trustpo.objectives.Clip
