"""Trust-region policy optimisation for language models and control."""

__version__ = "0.1.0"
