_target_: trustpo.objectives.Troll
tail: floor
