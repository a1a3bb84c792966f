"""Tiny random vision-language models with their processors, in sizes that vLLM's kernels take."""

import numpy as np
import torch
import transformers as hf
from PIL import Image
from safetensors.torch import load_file, save_file

from trustpo.llm.tiny import tiny_tokenizer

ARCHITECTURES = "qwen2_vl", "qwen2_5_vl", "qwen3_5", "gemma3", "gemma4", "llava_next"
generator = np.random.default_rng(0)


def picture(width=32, height=32):
    return Image.fromarray(generator.integers(0, 255, (height, width, 3), dtype=np.uint8))


def build(name, folder, gemma3_tokens=4):
    """A tiny model, loaded from a folder as the published ones are, and its processor."""
    tokenizer = tiny_tokenizer()
    tokenizer.add_tokens(["\n" * count for count in (2, 3, 4)])  # vLLM's Gemma 3 expects them
    marks = dict(
        image_token="<|image_pad|>",
        video_token="<|video_pad|>",
        boi_token="<|vision_start|>",
        eoi_token="<|vision_end|>",
        audio_token="<a>",
        boa_token="<boa>",
        eoa_token="<eoa>",
    )
    tokenizer = type(tokenizer)(
        tokenizer_object=tokenizer.backend_tokenizer,
        bos_token="<s>",
        eos_token="</s>",
        pad_token="?unk?",
        extra_special_tokens=marks,
    )
    image, video, begin, end = tokenizer.convert_tokens_to_ids(list(marks.values())[:4])
    mark = {
        "gemma3": "<|vision_start|>",
        "gemma4": "<|image_pad|>",
        "llava_next": "<|image_pad|>",
    }.get(name, "<|vision_start|><|image_pad|><|vision_end|>")
    template = (
        "<s>{% for m in messages %}{% for p in m.content %}{{ p.text if p.type == 'text' else '"
        + mark
        + "' }}{% endfor %}{% endfor %}"
    )
    common = dict(tokenizer=tokenizer, chat_template=template)
    text = dict(
        vocab_size=8192,
        hidden_size=128,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        head_dim=32,
        bos_token_id=1,
        eos_token_id=2,
        pad_token_id=0,
        initializer_range=0.05,
    )
    vision = dict(
        hidden_size=64,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        patch_size=8,
        image_size=32,
    )
    if name.startswith("qwen"):
        text |= dict(
            rope_parameters=dict(
                rope_type="default",
                rope_theta=1e4,
                mrope_section=[4, 6, 6],
                partial_rotary_factor=1.0,
            )
        )
        if name == "qwen3_5":
            text |= dict(
                layer_types=["linear_attention", "full_attention"],
                linear_key_head_dim=128,
                linear_value_head_dim=128,
                linear_num_key_heads=2,
                linear_num_value_heads=2,
            )
        vision = dict(
            depth=1,
            embed_dim=64,
            hidden_size=128,
            out_hidden_size=128,
            intermediate_size=64,
            num_heads=2,
            patch_size=8,
            window_size=32,
            fullatt_block_indexes=[0],
        )
        more = dict(
            image_token_id=image,
            video_token_id=video,
            vision_start_token_id=begin,
            vision_end_token_id=end,
        )
        kind = {
            "qwen2_vl": hf.Qwen2VLProcessor,
            "qwen2_5_vl": hf.Qwen2_5_VLProcessor,
            "qwen3_5": hf.Qwen3VLProcessor,
        }[name]
        processor = kind(
            image_processor=hf.Qwen2VLImageProcessor(patch_size=8, min_pixels=256, max_pixels=2048),
            video_processor=hf.Qwen2VLVideoProcessor(),
            **common,
        )
    elif name == "gemma3":
        more = dict(
            image_token_index=image,
            boi_token_index=begin,
            eoi_token_index=end,
            mm_tokens_per_image=gemma3_tokens,
        )
        processor = hf.Gemma3Processor(
            image_processor=hf.Gemma3ImageProcessor(size={"height": 32, "width": 32}),
            image_seq_length=gemma3_tokens,
            **common,
        )
    elif name == "gemma4":
        text |= dict(
            global_head_dim=32,
            vocab_size_per_layer_input=text["vocab_size"],
            hidden_size_per_layer_input=32,
        )
        vision |= dict(default_output_length=70, num_key_value_heads=2, head_dim=32, patch_size=4)
        more = dict(
            image_token_id=image,
            video_token_id=video,
            boi_token_id=begin,
            eoi_token_id=end,
            audio_config=None,
        )
        parts = dict(
            image_processor=hf.Gemma4ImageProcessor(patch_size=4, max_soft_tokens=70),
            video_processor=hf.Gemma4VideoProcessor(),
            feature_extractor=hf.Gemma4AudioFeatureExtractor(),
        )
        processor = hf.Gemma4Processor(**parts, **common)
    else:
        grid = [[32, 32], [32, 64]]
        more = dict(image_token_index=image, image_grid_pinpoints=grid)
        images = hf.LlavaNextImageProcessor(
            size={"shortest_edge": 32},
            crop_size={"height": 32, "width": 32},
            image_grid_pinpoints=grid,
        )
        processor = hf.LlavaNextProcessor(
            image_processor=images,
            patch_size=8,
            vision_feature_select_strategy="default",
            num_additional_image_tokens=1,
            **common,
        )
    torch.manual_seed(0)
    model = hf.AutoModelForImageTextToText.from_config(
        hf.AutoConfig.for_model(name, text_config=text, vision_config=vision, **more)
    )
    if name == "gemma3":  # it starts at zero, which would hide the picture
        torch.nn.init.normal_(model.model.multi_modal_projector.mm_input_projection_weight)
    model.save_pretrained(folder)
    if name in ("gemma3", "llava_next"):  # their published checkpoints have one more level
        file, tower = f"{folder}/model.safetensors", "vision_tower."
        save_file(
            {
                key.replace(tower, f"{tower}vision_model."): x.clone()
                for key, x in load_file(file).items()
            },
            file,
        )
    return type(model).from_pretrained(folder), processor


def small_smolvlm(pixels=32, patch=8):
    """SmolVLM's architecture and processor, which need no torchvision."""
    processor = hf.AutoProcessor.from_pretrained("HuggingFaceTB/SmolVLM-256M-Instruct")
    processor.image_processor.size = processor.image_processor.max_image_size = {
        "longest_edge": pixels
    }
    processor.image_seq_len = (pixels // patch // 2) ** 2
    sizes = dict(
        hidden_size=128,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        initializer_range=0.05,
    )
    config = hf.Idefics3Config(
        text_config=sizes
        | dict(model_type="llama", vocab_size=len(processor.tokenizer), pad_token_id=2),
        vision_config=sizes | dict(patch_size=patch, image_size=pixels),
        image_token_id=processor.image_token_id,
        scale_factor=2,
        pad_token_id=2,
    )
    torch.manual_seed(0)
    return hf.Idefics3ForConditionalGeneration(config), processor
