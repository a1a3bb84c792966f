simulator: isaaclab
task: Isaac-Velocity-Flat-G1
num_envs: 4096
