# @package _global_
# Dr.GRPO (arXiv 2503.20783).
defaults:
  - override /loss: clip
algo: {estimator: dr_grpo, aggregation: constant}
