# @package _global_
defaults: [_files, _self_]
task:
  name: eurus_code
  train_files: [eurus_code_train]
  eval_files: [eurus_code_validation]
  max_prompt_tokens: 2048
rollout: {max_new_tokens: 4096}
