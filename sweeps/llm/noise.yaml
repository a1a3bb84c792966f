# The noise grid, on the quickstart task.
name: llm-noise
program: trustpo
method: grid
metric: {name: eval/accuracy, goal: maximize}
parameters:
  algo: {value: grpo}
  noise.false_positive_rate: {values: [0.0, 0.25, 0.5, 0.75]}
  noise.false_negative_rate: {values: [0.0, 0.25, 0.5, 0.75]}
  training.seed: {values: [1, 2, 3]}
command: ["${env}", python, -m, "${program}", llm, "${args_no_hyphens}"]
