"""Train one tiny vision-language model with vLLM, and check that the engine follows the trainer.

Arguments: the architecture, a scratch folder, and `lora` or `whole`.
"""

import sys

import numpy as np
import peft
import transformers
from datasets import Dataset
from tiny_vision import build, picture, small_smolvlm

from trustpo import GRPOConfig, GRPOTrainer


def odd_ids(completion_ids, **_):
    return [np.mean(np.mod(ids, 2)) for ids in completion_ids]


name, folder, with_lora = sys.argv[1], sys.argv[2], sys.argv[3] == "lora"
# Gemma 3's picture tokens see each other, which vLLM's CPU attention omits. So there is only one.
model, processor = (
    small_smolvlm() if name == "smolvlm" else build(name, f"{folder}/model", gemma3_tokens=1)
)
bf16 = name == "qwen3_5"  # vLLM's linear attention has no float32 kernel for a CPU
question = [{"role": "user", "content": "What?"}]
rows = [{"prompt": question, "images": x} for x in ([picture()], [picture(64, 32), picture()])]
args = GRPOConfig(
    folder,
    use_vllm=True,
    vllm_max_model_length=512,
    bf16=bf16,
    beta=0.001,
    per_device_train_batch_size=16,
    num_generations=8,
    max_completion_length=6,
    max_steps=8,
    learning_rate=0.01 if with_lora else 0.002,
    top_k=4000 if with_lora else 0,
    logging_steps=1,
    save_strategy="no",
)
transformers.set_seed(0)
lora = peft.LoraConfig(target_modules="all-linear", lora_alpha=32) if with_lora else None
trainer = GRPOTrainer(
    model, odd_ids, args, Dataset.from_list(rows), processing_class=processor, peft_config=lora
)
trainer.train()
log = [(entry["kl"], entry.get("vllm/gap", 0)) for entry in trainer.state.log_history[:-1]]
moved, gap = np.max(log, 0)
assert moved > 0.1 and 0 < gap < (0.03 if bf16 else 0.002), log
