# @package _global_
defaults: [_files, _self_]
task:
  name: math
  train_files: [math500]
