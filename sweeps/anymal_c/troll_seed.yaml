name: anymal_c-troll_seed
program: trustpo
method: grid
metric: {name: rollout/ep_rew_mean, goal: maximize}
parameters:
  algo: {value: troll}
  env.task: {values: [IsaacContrib-Velocity-Rough-AnymalC, IsaacContrib-Velocity-Flat-AnymalC]}
  training.seed: {values: [1, 2, 3, 4, 5]}
command: ["${env}", python, -m, "${program}", robot, "${args_no_hyphens}"]
