# Test-time RL as released with GBPO (arXiv 2604.18578), for all its models and tasks.
# Learning rates are for float32 weights with bf16 arithmetic.
reward: vote
rollout: {engine: vllm, group_size: 32, max_new_tokens: 3072}
algo: {entropy_coef: 0.005, kl_coef: 0.001}
training: {learning_rate: 5.0e-7, weight_decay: 0.01, schedule: cosine, epochs: 10}
eval: {every: 2, samples: 16, temperature: 0.6, top_p: 0.95}
grid:
  loss: [dual_clip_wide, gbpo]
