# @package _global_
algo: {_target_: stable_baselines3.SAC, policy: MlpPolicy, learning_rate: 1.0e-3}
env: {env_id: Pendulum-v1, n_envs: 1}
