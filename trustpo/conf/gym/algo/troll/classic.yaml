# @package algo
defaults:
  - /algo/_classic@_here_
  - _self_
_target_: trustpo.sb3.TROLL
epsilon: 0.05
alpha: 1.0
normalize_advantage: true
max_grad_norm: 0.5
