name: bpo
reg_w: 0.01
use_clipped_value_loss: false
# A task's own bonus is sized for PPO's normalised advantages, and would swamp BPO's raw ones.
entropy_coef: 0.0
