# Rate or Fate? (arXiv 2601.04411): GRPO on Python problems under a noisy verifier.
# Their own split (10,239 and 594 problems) is not published; this holds out 2% of open-r1's set.
task: open_r1
algo: grpo
model.path: Qwen/Qwen2.5-3B
rollout: {engine: vllm, prompts_per_step: 16, group_size: 8}
training: {learning_rate: 1.0e-6, max_steps: 1410, updates_per_rollout: 1}
grid:
  noise:
    - {false_positive_rate: 0.0, false_negative_rate: 0.0}
    - {false_positive_rate: 0.2, false_negative_rate: 0.1}
    - {false_positive_rate: 0.0, false_negative_rate: 0.7}
    - {false_positive_rate: 0.7, false_negative_rate: 0.0}
    - {false_positive_rate: 0.5, false_negative_rate: 0.5}
    - {false_positive_rate: 0.6, false_negative_rate: 0.5}
  training.seed: [1, 2, 3, 4, 5]
published:  # the authors' figures, from summaries of their Table 1
  - "pass@1 in the grid's order: 20.8%, 18.6%, 16.0%, 14.6%, 13.4%, 0.16%; the base model has about 12.8%"
