"""What the benchmarks share: a clock, this machine's rates, and random models of known shapes."""

import resource
import statistics
import time

import torch
import transformers

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
SIZES = "hidden_size intermediate_size num_hidden_layers num_attention_heads vocab_size".split()
SHAPES = {
    "qwen3-0.6b": (1024, 3072, 28, 16, 151_936),
    "qwen3-4b": (2560, 9728, 36, 32, 151_936),
    "tiny": (64, 128, 2, 16, 1000),
}


def now():
    if DEVICE.type == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()


def peak_gb():
    """Of the GPU if there is one, and otherwise of this process."""
    if DEVICE.type == "cuda":
        return round(torch.cuda.max_memory_allocated() / 1e9, 2)
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9, 2)


def alternate(work, rounds=3, summary=statistics.median):
    """The median seconds of each named function, called in alternation."""
    times = {name: [] for name in work}
    for _ in range(rounds):
        for name, function in work.items():
            start = now()
            function()
            times[name].append(now() - start)
    return {name: float(f"{summary(values):.3g}") for name, values in times.items()}


def rates():
    """The FLOP a second of a large bf16 product, and the bytes a second of reading memory."""
    size = 8192 if DEVICE.type == "cuda" else 2048
    matrix = torch.randn(size, size, device=DEVICE, dtype=torch.bfloat16)
    product, memory = torch.empty_like(matrix), torch.ones(32 * size * size, device=DEVICE)
    seconds = alternate(
        {"matrix": lambda: torch.mm(matrix, matrix, out=product), "memory": memory.sum}, 20, min
    )
    return {
        "flop_rate": round(2 * size**3 / seconds["matrix"], -9),
        "byte_rate": round(memory.nbytes / seconds["memory"], -9),
    }


def random_model(shape, layers=None):
    """A float32 Qwen3 of a named shape, with fewer layers if asked. It has no end token."""
    sizes = dict(zip(SIZES, SHAPES[shape], strict=True))
    sizes["num_hidden_layers"] = layers or sizes["num_hidden_layers"]
    torch.manual_seed(0)
    with DEVICE:
        return transformers.Qwen3ForCausalLM(
            transformers.Qwen3Config(**sizes, num_key_value_heads=8, tie_word_embeddings=True)
        )
