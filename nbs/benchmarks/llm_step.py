"""Time whole training steps of one trainer, in this process, and print the result as JSON."""

import argparse
import importlib
import json
import resource
import statistics
import tempfile
import time
from pathlib import Path

import torch

from trustpo.experiments.records import read_metrics
from trustpo.llm import load_config
from trustpo.llm.files import read_rows
from trustpo.llm.loading import load_tokenizer

PROMPTS, GROUP = 4, 8


def prompts_near(length, tokenizer, count):
    """Chat prompts within 6% of `length` tokens, each made of different GSM8K questions."""
    prompts, text = [], ""
    for _, row in read_rows("gsm8k_train", ["question"]):
        text = f"{text} {row['question']}".strip()
        chat = [{"role": "user", "content": text}]
        size = len(tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"])
        if size >= 0.94 * length:
            prompts, text = prompts + [{"prompt": chat}] * (size <= 1.06 * length), ""
        if len(prompts) == count:
            return prompts
    raise SystemExit(f"there are too few prompts of about {length} tokens")


def run_ours(args, rows, reward, folder):
    from trustpo.llm import Trainer

    file = Path(folder, "prompts.json")
    file.write_text(json.dumps(rows))
    config = load_config(
        *f"algo=grpo task.train_files={file} task.holdout=0 model.path={args.model}".split(),
        *f"rollout.prompts_per_step={PROMPTS} rollout.max_new_tokens={args.answer}".split(),
        *f"training.max_steps={args.steps} training.updates_per_rollout=1".split(),
        *f"training.precision=bf16 training.output_dir={folder}/run".split(),
        *args.settings,
    )
    metrics = read_metrics(Trainer(config, rewards=[reward]).train())
    phases = metrics.filter(like="time/").drop(columns="time/elapsed")[2:].median()
    return metrics["time/elapsed"].tolist(), phases.round(2).to_dict()


def run_trl(args, rows, reward, folder):
    import datasets
    import transformers

    trl = importlib.import_module("trl" if args.trainer == "trl" else "trustpo")
    marks = []

    class Clock(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            marks.append(time.perf_counter())

        on_train_begin = on_step_end

    options = {"per_device_train_batch_size": 8} | {
        key: json.loads(value) for key, value in (pair.split("=") for pair in args.settings)
    }
    config = trl.GRPOConfig(
        output_dir=folder,
        gradient_accumulation_steps=PROMPTS * GROUP // options["per_device_train_batch_size"],
        num_generations=GROUP,
        max_completion_length=args.answer,
        max_steps=args.steps,
        bf16=True,
        use_cpu=not torch.cuda.is_available(),
        model_init_kwargs={"dtype": "float32"},
        gradient_checkpointing=False,
        disable_dropout=True,
        save_strategy="no",
        report_to="none",
        **options,
    )
    data = datasets.Dataset.from_list(rows)
    trl.GRPOTrainer(args.model, reward, config, data, callbacks=[Clock()]).train()
    return marks, {}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trainer", choices=["trustpo", "trustpo.GRPOTrainer", "trl"])
    parser.add_argument("settings", nargs="*", help="key=value, in that trainer's own names")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--prompt", type=int, default=90)
    parser.add_argument("--answer", type=int, default=96)
    parser.add_argument("--steps", type=int, default=3, help="the first is a warm-up")
    args = parser.parse_intermixed_args()
    tokens = []

    def reward(completion_ids, **_):
        tokens.append(sum(map(len, completion_ids)))
        return [float(index % 2) for index in range(len(completion_ids))]

    tokenizer = load_tokenizer(load_config(f"model.path={args.model}").model)
    rows = prompts_near(args.prompt, tokenizer, PROMPTS * args.steps)
    with tempfile.TemporaryDirectory() as folder:
        run = run_ours if args.trainer == "trustpo" else run_trl
        marks, phases = run(args, rows, reward, folder)
    result = {
        "trainer": " ".join([args.trainer, *args.settings]),
        "shape": f"{args.prompt}/{args.answer}",
        "seconds": [round(b - a, 2) for a, b in zip(marks[1:], marks[2:], strict=False)],
        "answer_tokens": statistics.mean(tokens[1:]),
        "peak_gb": round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2),
    }
    print(json.dumps(result | phases))


if __name__ == "__main__":
    main()
