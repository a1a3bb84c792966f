# @package _global_
algo:
  _target_: stable_baselines3.DQN
  policy: CnnPolicy
  learning_rate: 1.0e-4
  buffer_size: 100000
  learning_starts: 100000
  batch_size: 32
  target_update_interval: 1000
  train_freq: 4
  exploration_fraction: 0.1
  exploration_final_eps: 0.01
env: {n_envs: 1}
