# @package _global_
env: {kind: atari, env_id: BreakoutNoFrameskip-v4, n_envs: 4, n_stack: 4}
training: {total_timesteps: 10000000, save_every: 500000}
eval: {every: 1000000, deterministic: false}
