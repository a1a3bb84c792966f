# @package _global_
defaults: [_files, _self_]
task:
  name: code
  train_files: [coding]
  holdout: 0.2
rollout: {max_new_tokens: 128}
