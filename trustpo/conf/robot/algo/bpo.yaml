name: bpo
reg_w: 0.01
use_clipped_value_loss: false
