env:
  simulator: mjlab
  task: Mjlab-Cartpole-Balance
  num_envs: 256
  headless: true
  video: false
  settings: {}
algo: {name: bpo, reg_w: 0.01, use_clipped_value_loss: false, entropy_coef: 0.0}
loss: null
agent: {}
training: {seed: 1, output_dir: null, keep_checkpoints: 2, max_iterations: 100, save_every: 50}
performance: {device: null, threads: null}
wandb: {project: null, entity: null, name: null}
tuned: true
