# @package algo
_target_: stable_baselines3.SAC
policy: MlpPolicy
learning_rate: 3.0e-4
buffer_size: 1000000
batch_size: 256
learning_starts: 10000
