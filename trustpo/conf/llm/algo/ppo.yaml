# @package _global_
# PPO with a learned critic (arXiv 1707.06347).
defaults:
  - override /loss: clip
algo: {estimator: gae, kl_in: reward}
