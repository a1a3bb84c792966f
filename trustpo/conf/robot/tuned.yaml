# From the Isaac Lab sweeps released with BPO (arXiv 2604.18578). Networks and the other settings
# are each task's own, which match the paper's. The iterations apply in Isaac Lab only.
AnymalC:
  iterations: {Rough: 1500, Flat: 300}
  bpo: {clip_param: 0.25, num_learning_epochs: 5, entropy_coef: 0.0, online_adv: true}
Go1:
  iterations: {Rough: 1500, Flat: 300}
  # The released sweep freezes the weights, with which an independent reproduction failed.
  bpo: {clip_param: 0.3, num_learning_epochs: 10, entropy_coef: 0.001, online_adv: true}
G1:
  iterations: {Rough: 3000, Flat: 1500}
  bpo: {clip_param: 0.2, num_learning_epochs: 10, entropy_coef: 0.0, online_adv: true}
H1:
  iterations: {Rough: 3000, Flat: 1000}
  bpo: {clip_param: 0.2, num_learning_epochs: 5, entropy_coef: 0.0, online_adv: false}
