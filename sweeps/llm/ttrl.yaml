# GRPO against GBPO under test-time RL.
name: llm-ttrl
program: trustpo
method: grid
metric: {name: eval/accuracy, goal: maximize}
parameters:
  experiment: {values: [ttrl_qwen_math_aime, ttrl_qwen_math_amc]}
  loss: {values: [dual_clip_wide, gbpo]}
  training.epochs: {values: [1, 5, 10]}
  training.seed: {values: [1, 2, 3]}
command: ["${env}", python, -m, "${program}", llm, "${args_no_hyphens}"]
