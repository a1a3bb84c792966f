_target_: trustpo.objectives.Troll
