# @package algo
defaults:
  - /algo/_mujoco@_here_
  - _self_
_target_: trustpo.sb3.PPO
clip_range: 0.2
normalize_advantage: true
max_grad_norm: 0.5
