# The clipping baseline of the TROLL paper.
_target_: trustpo.objectives.Clip
dual: 10.0
