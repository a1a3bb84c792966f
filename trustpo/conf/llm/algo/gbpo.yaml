# @package _global_
# GBPO (arXiv 2604.18578). The TTRL recipes add its 10 epochs, entropy bonus and KL.
defaults:
  - override /loss: gbpo
algo: {estimator: grpo}
