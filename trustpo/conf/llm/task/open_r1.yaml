# @package _global_
defaults: [_files, _self_]
task:
  name: open_r1
  train_files: [open_r1_python]
  max_prompt_tokens: 4000
  holdout: 0.02
rollout: {max_new_tokens: 4000}
