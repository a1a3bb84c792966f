_target_: trustpo.objectives.DPPO
divergence: kl
