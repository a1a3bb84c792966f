# @package _global_
defaults: [_files, _self_]
task:
  name: dapo
  train_files: [dapo_math]
  eval_files: [math500, aime2024, amc]
  max_prompt_tokens: 2048
rollout: {max_new_tokens: 4096}
