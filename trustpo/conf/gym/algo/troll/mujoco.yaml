# @package algo
defaults:
  - /algo/_mujoco@_here_
  - _self_
_target_: trustpo.sb3.TROLL
# Tuned on Hopper: see the Hopper study.
epsilon: 0.005
alpha: 1.0
normalize_advantage: true
max_grad_norm: 0.5
