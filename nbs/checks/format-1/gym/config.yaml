env:
  kind: classic
  env_id: CartPole-v1
  n_envs: 8
  n_stack: 1
  normalize: true
algo:
  policy: MlpPolicy
  learning_rate: 0.001
  n_steps: 64
  batch_size: 256
  n_epochs: 10
  gamma: 0.98
  gae_lambda: 0.8
  ent_coef: 0.0
  vf_coef: 0.5
  _target_: trustpo.sb3.BPO
  clip_ratio: 0.3
  lambda_: 0.001
  u_coef: 0.5
  use_median: true
  median_temperature: 1.0
  max_grad_norm: 1.0
  policy_kwargs:
    net_arch:
    - 4
loss: null
training:
  seed: 0
  output_dir: gym
  keep_checkpoints: 2
  total_timesteps: 512
  save_every: 100000
eval:
  episodes: 1
  every: 100000
  deterministic: true
  video: false
performance:
  device: auto
  threads: null
  compile: null
wandb:
  project: null
  entity: null
  name: null
tuned: true
