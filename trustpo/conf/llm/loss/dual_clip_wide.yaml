# The GRPO baseline of the GBPO paper.
_target_: trustpo.objectives.Clip
low: 0.3
high: 0.3
dual: 3.0
