# @package _global_
# GSPO (arXiv 2507.18071).
defaults:
  - override /loss: gspo
algo: {estimator: grpo, ratio_level: sequence_mean, aggregation: sequence_mean}
