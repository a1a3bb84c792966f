# @package _global_
defaults: [_files, _self_]
task:
  name: mbpp
  train_files: [mbpp_train]
  eval_files: [mbpp_test]
