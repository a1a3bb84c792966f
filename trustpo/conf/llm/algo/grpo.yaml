# @package _global_
# GRPO (arXiv 2402.03300), with the token mean and no reference KL, as verl and TRL now run it.
defaults:
  - override /loss: clip
algo: {estimator: grpo}
