# @package _global_
env: {kind: classic, env_id: CartPole-v1, n_envs: 8}
