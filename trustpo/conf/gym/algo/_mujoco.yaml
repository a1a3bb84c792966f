policy: MlpPolicy
learning_rate: 3.0e-4
n_steps: 2048
batch_size: 64
n_epochs: 10
gamma: 0.99
gae_lambda: 0.95
ent_coef: 0.0
vf_coef: 0.5
policy_kwargs:
  activation_fn: torch.nn.ReLU
  net_arch: {pi: [256, 256], vf: [256, 256]}
