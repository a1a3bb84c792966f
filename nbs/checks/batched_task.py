"""A small batched task in rsl_rl's interface, for the robot checks and benchmark."""

import torch
from tensordict import TensorDict


class PointMass:
    """Move a point to the origin. The critic also sees the time."""

    device, cfg, max_episode_length = "cpu", {}, 10

    def __init__(self, num_envs=32, size=2, num_actions=2):
        self.num_envs, self.num_actions = num_envs, num_actions
        self.position = torch.randn(num_envs, size)
        self.episode_length_buf = torch.arange(num_envs) % self.max_episode_length

    def get_observations(self):
        groups = {"policy": self.position + 3, "clock": self.episode_length_buf[:, None] / 10}
        return TensorDict(groups, batch_size=[self.num_envs])

    def step(self, actions):
        move = torch.nn.functional.pad(actions, (0, self.position.shape[1] - self.num_actions))
        position = self.position + 0.3 * move.clamp(-1, 1)
        over = self.episode_length_buf + 1 >= self.max_episode_length
        self.episode_length_buf = (self.episode_length_buf + 1) * ~over
        self.position = torch.where(over[:, None], torch.randn_like(position), position)
        return self.get_observations(), -position.norm(dim=1), over.long(), {"time_outs": over}


def runner_config(steps=12, hidden=(32,), model=(), **algorithm):
    """A runner's config that selects BPO, unless `algorithm` names another class."""
    network = {"class_name": "MLPModel", "hidden_dims": list(hidden), "obs_normalization": True}
    return {
        "num_steps_per_env": steps,
        "save_interval": 1000,
        "obs_groups": {"actor": ["policy"], "critic": ["policy", "clock"]},
        "actor": network
        | dict(model)
        | {"distribution_cfg": {"class_name": "GaussianDistribution"}},
        "critic": network | dict(model),
        "algorithm": {"class_name": "trustpo.rsl:BPO", "rnd_cfg": None, "gamma": 0.9, **algorithm},
    }
