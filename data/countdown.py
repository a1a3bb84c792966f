"""A reward for Countdown rows in verl's layout: reward=data/countdown.py:compute_score."""

import ast
import operator
import re
from fractions import Fraction
from typing import Any

OPERATIONS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def value(node: ast.expr, used: list[int]) -> Fraction:
    """Work out an expression from its syntax tree, so that the model's text is never run."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        used.append(node.value)
        return Fraction(node.value)
    if isinstance(node, ast.BinOp) and type(node.op) in OPERATIONS:
        return OPERATIONS[type(node.op)](value(node.left, used), value(node.right, used))
    raise ValueError("only whole numbers and + - * / are allowed")


def compute_score(data_source: str, solution_str: str, ground_truth: Any, **_: Any) -> float:
    """1 if the last <answer> reaches the target, using each number once."""
    answers = re.findall(r"<answer>([\d\s()+*/-]{1,200})</answer>", solution_str)
    used: list[int] = []
    try:
        reached = value(ast.parse(answers[-1].strip(), mode="eval").body, used)
    except (IndexError, SyntaxError, ValueError, ZeroDivisionError):
        return 0.0
    right_numbers = sorted(used) == sorted(ground_truth["numbers"])
    return float(right_numbers and reached == ground_truth["target"])
