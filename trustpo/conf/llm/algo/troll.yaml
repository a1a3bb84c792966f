# @package _global_
# TROLL on GRPO advantages (arXiv 2510.03817).
defaults:
  - override /loss: troll
algo: {estimator: grpo}
