env: {kind: mujoco, env_id: Hopper-v4, n_envs: 1, n_stack: 1, normalize: false}
algo:
  policy: MlpPolicy
  learning_rate: 9.808e-05
  n_steps: 512
  batch_size: 32
  n_epochs: 5
  gamma: 0.999
  gae_lambda: 0.99
  ent_coef: 0.00229519
  vf_coef: 0.835671
  policy_kwargs:
    activation_fn: torch.nn.ReLU
    net_arch:
      pi: [256, 256]
      vf: [256, 256]
  _target_: trustpo.sb3.TROLL
  epsilon: 0.08
  alpha: 1.0
  normalize_advantage: true
  max_grad_norm: 0.7
loss: null
training: {seed: 101, output_dir: null, keep_checkpoints: 2, total_timesteps: 300000,
  save_every: 100000}
eval: {episodes: 10, every: 100000, deterministic: true, video: false}
performance: {device: auto, threads: 1, compile: true}
wandb: {project: null, entity: null, name: null}
tuned: true
