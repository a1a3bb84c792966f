# @package _global_
# RLOO (arXiv 2402.14740): the whole answer is one action, and the KL is in the reward.
defaults:
  - override /loss: clip
algo: {estimator: rloo, ratio_level: sequence_sum, aggregation: constant, kl_in: reward, kl_coef: 0.05}
