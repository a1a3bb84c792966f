# @package _global_
defaults: [_files, _self_]
task:
  name: gsm8k
  train_files: [gsm8k_train]
  eval_files: [gsm8k_test]
  max_prompt_tokens: 512
  max_eval_samples: 256
rollout: {max_new_tokens: 256}
