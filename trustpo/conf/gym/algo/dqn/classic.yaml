# @package _global_
algo: {_target_: stable_baselines3.DQN, policy: MlpPolicy, learning_rate: 1.0e-3, target_update_interval: 500}
env: {n_envs: 1}
