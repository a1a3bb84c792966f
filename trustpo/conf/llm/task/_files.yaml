# @package _global_
# What the tasks that read files share. Learning rates are for float32 weights.
task:
  eval_files: []
  grading: final_answer
  instruction: Reason step by step, and put the final answer in \boxed{}.
  max_eval_samples: null
rollout: {max_new_tokens: 512}
training: {max_steps: 500, epochs: 1, learning_rate: 1.0e-6}
eval: {every: 25}
