"""Train through TRL's interface with vLLM and a regex, and check what was sampled.

Arguments: the model's folder, a scratch folder, GRPO or RLOO, and a server's port if there is one.
"""

import re
import sys

import numpy as np
from datasets import Dataset

import trustpo

model, folder, kind, *port = sys.argv[1:]
seen = []


def share_of_a(completions, **_):
    seen.extend(completions)
    return [text.count("a") / 3 for text in completions]


where = dict(vllm_mode="server", vllm_server_port=int(port[0])) if port else {}
args = getattr(trustpo, f"{kind}Config")(
    folder,
    use_vllm=True,
    vllm_structured_outputs_regex="[a-c]{3}",
    vllm_max_model_length=64,
    per_device_train_batch_size=32,
    num_generations=8,
    max_completion_length=5,
    max_steps=12,
    learning_rate=0.003,
    bf16=True,
    logging_steps=1,
    save_strategy="no",
    **where,
)
trainer = getattr(trustpo, f"{kind}Trainer")(
    model, share_of_a, args, Dataset.from_dict({"prompt": list("wxyz")})
)
trainer.train()
assert len(seen) == 12 * 32 and all(re.fullmatch("[a-c]{3}", text) for text in seen), seen
assert ("vllm" in sys.modules) != bool(port)  # with a server, no engine starts here
log = trainer.state.log_history[:-1]
assert np.mean([entry["reward"] for entry in log[-3:]]) > log[0]["reward"] + 0.15, log
assert 0 < max(entry.get("vllm/gap", 0) for entry in log) < 0.05, log
