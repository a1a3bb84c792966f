# A first sweep, which takes about a minute.
name: cartpole-compare
program: trustpo
method: grid
metric: {name: rollout/ep_rew_mean, goal: maximize}
parameters:
  algo: {values: [bpo, ppo]}
  training.total_timesteps: {value: 30000}
  training.seed: {values: [1, 2, 3]}
command: ["${env}", python, -m, "${program}", gym, "${args_no_hyphens}"]
