# @package _global_
defaults: [_files, _self_]
task:
  name: amc
  train_files: [amc]
rollout: {max_new_tokens: 3072}
