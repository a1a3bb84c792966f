# @package _global_
# DAPO (arXiv 2503.14476). Its penalty grows over the last 4,096 of 20,480 tokens.
defaults:
  - override /loss: dapo
algo: {estimator: grpo, max_refills: 9, overlong_share: 0.2}
