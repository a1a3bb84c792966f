# @package _global_
defaults: [_files, _self_]
task:
  name: aime
  train_files: [aime2024]
  max_prompt_tokens: 512
rollout: {max_new_tokens: 3072}
