# @package _global_
# REINFORCE++ (arXiv 2501.03262). algo.estimator=reinforce_pp_baseline adds the group baseline.
defaults:
  - override /loss: clip
algo: {estimator: reinforce_pp, kl_in: reward, kl_coef: 0.001}
