"""Time one part of the product beside its baseline, and print the result as JSON."""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

import torch
from timing import alternate


def sandbox():
    from trustpo.llm.config import Task
    from trustpo.llm.prompts import read_task_rows
    from trustpo.rewards.code import CodeReward, read_tests

    rows, reward = read_task_rows("mbpp_train", Task(), True)[:40], CodeReward()
    codes, tests = ([row[key] for row in rows] for key in ("code", "verification_info"))

    def in_turn():
        for code, (prelude, cases) in zip(codes, map(read_tests, tests), strict=True):
            for case in cases:
                reward._run((f"{prelude}\n{code}", (case,)))

    return alternate({"ours": partial(reward, codes, tests), "a sandbox for each case": in_turn})


def robot():
    from rsl_rl.runners import OnPolicyRunner

    sys.path.append(str(Path(__file__).parents[1] / "checks"))
    from batched_task import PointMass, runner_config

    times = {"BPO": [], "PPO": []}
    runners = {}
    for name, kind in [("BPO", "trustpo.rsl:BPO"), ("PPO", "PPO")]:
        config = runner_config(24, (128,) * 3, class_name=kind, num_learning_epochs=5)
        with redirect_stdout(StringIO()):
            runners[name] = OnPolicyRunner(PointMass(4096, 48, 12), config, None, "cpu")
        runners[name].logger.log = lambda learn_time, to=times[name], **_: to.append(learn_time)
    alternate({name: partial(runner.learn, 1) for name, runner in runners.items()})
    return {name: round(statistics.median(values), 3) for name, values in times.items()}


def commands():
    def run(*words):
        return partial(
            subprocess.run, [sys.executable, "-m", "trustpo", *words], capture_output=True
        )

    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).parents[1] / "studies/stored/hopper/bpo-1"
        for seed in range(200):
            target = Path(shutil.copytree(source, f"{folder}/runs/{seed}"))
            config = (source / "config.yaml").read_text().replace("seed: 1", f"seed: {seed}")
            (target / "config.yaml").write_text(config)
            values = enumerate(torch.rand(10_000, 8).tolist())
            names = ["rollout/ep_rew_mean", *"abcdefg"]
            rows = [{"step": step, **dict(zip(names, row, strict=True))} for step, row in values]
            (target / "metrics.jsonl").write_text("\n".join(map(json.dumps, rows)) + "\n")
        report = run("report", f"{folder}/runs", "--out", f"{folder}/out")
        work = {"--help": run("--help"), "a config error": run("llm", "training.sead=1")}
        return alternate(work) | alternate({"report": partial(report, check=True)}, 1)


if __name__ == "__main__":
    parts = {function.__name__: function for function in (sandbox, robot, commands)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    name = parser.parse_args().part
    print(json.dumps({"part": name} | parts[name]()))
