"""Hand the requirements and package data in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

ini = ConfigParser()
ini.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
lists = {key: value.split() for key, value in ini["DEFAULT"].items()}
extras = {name: lists[f"{name}_requirements"] for name in ("gym", "wandb", "e2b", "lora", "slurm", "notebooks")}
extras["dev"] = sum(extras.values(), lists["dev_requirements"])
extras["vllm"] = lists["vllm_requirements"]

setup(
    install_requires=lists["requirements"],
    extras_require=extras,
    package_data={"trustpo": lists["package_data"]},
)
