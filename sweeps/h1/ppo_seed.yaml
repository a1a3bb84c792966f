name: h1-ppo_seed
program: trustpo
method: grid
metric: {name: rollout/ep_rew_mean, goal: maximize}
parameters:
  algo: {value: ppo}
  env.task: {values: [Isaac-Velocity-Rough-H1, Isaac-Velocity-Flat-H1]}
  training.seed: {values: [1, 2, 3, 4, 5]}
command: ["${env}", python, -m, "${program}", robot, "${args_no_hyphens}"]
