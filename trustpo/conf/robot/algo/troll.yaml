# @package _global_
# PPO's settings with the projection in place of clipping. Its epsilon is not tuned on robots.
algo: {name: troll}
loss: {_target_: trustpo.objectives.Troll}
