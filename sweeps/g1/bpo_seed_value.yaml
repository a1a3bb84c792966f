# The ablation with the mean in place of the median.
name: g1-bpo_seed_value
program: trustpo
method: grid
metric: {name: rollout/ep_rew_mean, goal: maximize}
parameters:
  algo: {value: bpo}
  env.task: {values: [Isaac-Velocity-Rough-G1, Isaac-Velocity-Flat-G1]}
  algo.use_median: {value: false}
  training.seed: {values: [1, 2, 3, 4, 5]}
command: ["${env}", python, -m, "${program}", robot, "${args_no_hyphens}"]
