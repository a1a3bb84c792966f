# @package _global_
defaults: [_files, _self_]
task:
  name: eurus_math
  train_files: [eurus_math_train]
  eval_files: [eurus_math_validation]
  max_prompt_tokens: 2048
rollout: {max_new_tokens: 4096}
