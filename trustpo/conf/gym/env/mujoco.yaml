# @package _global_
env: {kind: mujoco, env_id: HalfCheetah-v5, n_envs: 1}
training: {total_timesteps: 1000000}
