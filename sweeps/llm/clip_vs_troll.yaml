name: llm-clip_vs_troll
program: trustpo
method: grid
metric: {name: eval/accuracy, goal: maximize}
parameters:
  task: {value: gsm8k}
  model.path: {value: Qwen/Qwen3-0.6B}
  rollout.engine: {value: vllm}
  algo: {values: [grpo, dr_grpo, gspo, rloo, reinforce_pp, ppo]}
  loss: {values: [clip, troll]}
  training.seed: {values: [1, 2, 3]}
command: ["${env}", python, -m, "${program}", llm, "${args_no_hyphens}"]
