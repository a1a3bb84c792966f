# @package algo
defaults:
  - /algo/_mujoco@_here_
  - _self_
_target_: trustpo.sb3.BPO
clip_ratio: 0.3
lambda_: 1.0e-3
u_coef: 0.5
use_median: true
median_temperature: 1.0
max_grad_norm: 1.0
