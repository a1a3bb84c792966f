"""Time one on-policy algorithm end to end, in this process, and print the result as JSON."""

import argparse
import json
import time

import ale_py  # noqa: F401, registers the games
import torch
from stable_baselines3.common.env_util import make_atari_env, make_vec_env
from stable_baselines3.common.vec_env import VecFrameStack

from trustpo.sb3.config import Env
from trustpo.sb3.environments import make_env

WIDE = {"net_arch": [256, 256], "activation_fn": torch.nn.ReLU}
SHAPES = {  # the environment, the settings, and the rollouts to time
    "hopper": (
        Env("mujoco", "Hopper-v4", 4),
        dict(n_steps=512, batch_size=32, policy_kwargs=WIDE),
        4,
    ),
    "ant": (Env("mujoco", "Ant-v4"), dict(n_steps=512, batch_size=32, policy_kwargs=WIDE), 10),
    "ant_bpo": (Env("mujoco", "Ant-v4"), dict(n_steps=2048, batch_size=256, policy_kwargs=WIDE), 3),
    "defaults": (Env("mujoco", "Hopper-v4"), {}, 4),
    "pong": (
        Env("atari", "PongNoFrameskip-v4", 8, 4),
        dict(n_steps=128, batch_size=256, n_epochs=4),
        2,
    ),
}


def build(name, env, settings):
    policy = "CnnPolicy" if env.kind == "atari" else "MlpPolicy"
    library, _, algorithm = name.partition(":")
    if library.startswith("trustpo"):
        import trustpo.sb3

        kind = getattr(trustpo.sb3, algorithm)
        return kind(
            policy, make_env(env), compile=library == "trustpo", device="cpu", seed=0, **settings
        )
    if env.kind == "atari":
        vector = VecFrameStack(make_atari_env(env.env_id, env.n_envs), env.n_stack)
    else:
        vector = make_vec_env(env.env_id, env.n_envs)
    if library == "sbx":
        import flax.linen
        import sbx

        wide = {"policy_kwargs": WIDE | {"activation_fn": flax.linen.relu}}
        return sbx.PPO(policy, vector, seed=0, **settings | (wide if settings else {}))
    import stable_baselines3

    return stable_baselines3.PPO(policy, vector, device="cpu", seed=0, **settings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument(
        "algorithms", nargs="+", help="sb3, sbx, trustpo:PPO, trustpo-uncompiled:BPO"
    )
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    env, settings, rollouts = SHAPES[args.shape]
    cores, results, models = torch.get_num_threads(), {}, {}
    for name in args.algorithms:
        start = time.perf_counter()
        models[name] = build(name, env, settings).learn(1)
        results[name] = {"warm_up": round(time.perf_counter() - start, 1), "rates": []}
    for _ in range(args.rounds):
        for name, model in models.items():
            rates = []
            for threads in {1, cores} if name == "sb3" and env.kind != "atari" else {cores}:
                torch.set_num_threads(threads)  # stable-baselines3 gets whichever is faster
                start = time.perf_counter()
                model.learn(rollouts * model.n_steps * env.n_envs)
                rates.append(model.num_timesteps / (time.perf_counter() - start))
            results[name]["rates"].append(round(max(rates)))
    for name, result in results.items():
        print(json.dumps({"shape": args.shape, "algorithm": name, **result}))


if __name__ == "__main__":
    main()
