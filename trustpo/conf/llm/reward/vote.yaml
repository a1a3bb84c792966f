# Test-time RL: the majority answer is the label.
votes: 64
