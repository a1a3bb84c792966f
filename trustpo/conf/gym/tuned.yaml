# Tuned values for each environment, from the sweeps released with BPO (arXiv 2604.18578).
# TROLL takes PPO's values, with its own bound in place of the clip range.
bpo:
  Ant:
    env.n_envs: 1
    algo: {n_steps: 2048, batch_size: 256, n_epochs: 10, learning_rate: 1.0e-4,
      clip_ratio: 0.3, lambda_: 1.0e-3, gamma: 0.99, gae_lambda: 0.95, ent_coef: 0.0, vf_coef: 0.5, max_grad_norm: 1.0}
  Hopper:
    env.n_envs: 4
    algo: {n_steps: 512, batch_size: 32, n_epochs: 10, learning_rate: 9.808e-5,
      clip_ratio: 0.25, lambda_: 10.0, gamma: 0.999, gae_lambda: 0.95, ent_coef: 0.0, vf_coef: 0.5, max_grad_norm: 1.0}
  Humanoid:
    env.n_envs: 1
    algo: {n_steps: 512, batch_size: 128, n_epochs: 5, learning_rate: 1.0e-4,
      clip_ratio: 0.2, lambda_: 1.0e-3, gamma: 0.99, gae_lambda: 0.95, ent_coef: 0.0, vf_coef: 0.5, max_grad_norm: 2.0}
  Swimmer:
    env.n_envs: 4
    algo: {n_steps: 1024, batch_size: 256, n_epochs: 10, learning_rate: 3.0e-4,
      clip_ratio: 0.1, lambda_: 0.01, gamma: 0.9999, gae_lambda: 0.98, ent_coef: 0.0, vf_coef: 0.5, max_grad_norm: 1.0}
  HalfCheetah:
    env.n_envs: 1
    algo: {n_steps: 512, batch_size: 64, n_epochs: 20, learning_rate: 2.0633e-5,
      clip_ratio: 0.1, lambda_: 1.0e-3, gamma: 0.98, gae_lambda: 0.92, ent_coef: 4.01762e-4, vf_coef: 0.58096, max_grad_norm: 1.0}
  Breakout: &bpo_atari
    env.n_envs: 8
    algo: {n_steps: 128, batch_size: 256, n_epochs: 5, learning_rate: 2.5e-4,
      clip_ratio: 0.3, lambda_: 1.0e-3, gamma: 0.98, gae_lambda: 0.95, ent_coef: 1.0e-3, vf_coef: 0.5, max_grad_norm: 1.0}
  Boxing: *bpo_atari
  Pong: *bpo_atari
  Asterix: *bpo_atari
ppo:
  Ant:
    env.n_envs: 1
    algo.clip_range: 0.1
    algo: &ant {n_steps: 512, batch_size: 32, n_epochs: 10, learning_rate: 1.90609e-5,
      gamma: 0.98, gae_lambda: 0.8, ent_coef: 4.9646e-7, vf_coef: 0.677239, max_grad_norm: 0.6}
  Hopper:
    env.n_envs: 1
    algo.clip_range: 0.2
    algo: &hopper {n_steps: 512, batch_size: 32, n_epochs: 5, learning_rate: 9.808e-5,
      gamma: 0.999, gae_lambda: 0.99, ent_coef: 2.29519e-3, vf_coef: 0.835671, max_grad_norm: 0.7}
  Humanoid:
    env.n_envs: 1
    algo.clip_range: 0.3
    algo: &humanoid {n_steps: 512, batch_size: 256, n_epochs: 5, learning_rate: 3.56987e-5,
      gamma: 0.98, gae_lambda: 0.9, ent_coef: 2.38306e-3, vf_coef: 0.431892, max_grad_norm: 2.0}
  Swimmer:
    env.n_envs: 4
    algo.clip_range: 0.1
    algo: &swimmer {n_steps: 1024, batch_size: 256, n_epochs: 10, learning_rate: 6.0e-4,
      gamma: 0.9999, gae_lambda: 0.98, ent_coef: 0.0, vf_coef: 0.5, max_grad_norm: 0.5}
  HalfCheetah:
    env.n_envs: 1
    algo.clip_range: 0.1
    algo: &halfcheetah {n_steps: 512, batch_size: 64, n_epochs: 20, learning_rate: 2.0633e-5,
      gamma: 0.98, gae_lambda: 0.92, ent_coef: 4.01762e-4, vf_coef: 0.58096, max_grad_norm: 0.5}
  Breakout: &ppo_atari
    env.n_envs: 8
    algo.clip_range: 0.1
    algo: &breakout {n_steps: 128, batch_size: 256, n_epochs: 4, learning_rate: 2.5e-4,
      gamma: 0.98, gae_lambda: 0.95, ent_coef: 0.01, vf_coef: 0.5, max_grad_norm: 0.5}
  Boxing: *ppo_atari
  Pong: *ppo_atari
  Asterix: *ppo_atari
troll:
  Ant: {env.n_envs: 1, algo: *ant}
  Hopper: {env.n_envs: 1, algo: *hopper}
  Humanoid: {env.n_envs: 1, algo: *humanoid}
  Swimmer: {env.n_envs: 4, algo: *swimmer}
  HalfCheetah: {env.n_envs: 1, algo: *halfcheetah}
  Breakout: &troll_atari {env.n_envs: 8, algo: *breakout}
  Boxing: *troll_atari
  Pong: *troll_atari
  Asterix: *troll_atari
