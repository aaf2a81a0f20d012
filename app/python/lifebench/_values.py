"""Checks Python's numbers, and writes its values as the command line takes them."""
import json
import operator
from typing import SupportsIndex

import numpy as np

from . import _core


def whole(name: str, number: SupportsIndex, least: int = 0, most: int = 2**53 - 1) -> int:
    """A float such as 1e4 will do."""
    value = int(number) if isinstance(number, float) and number.is_integer() else number
    if not hasattr(value, "__index__") or not least <= operator.index(value) <= most:
        raise ValueError(f"{name} is {number!r}, but must be a whole number from {least} to {most}")
    return operator.index(value)


def thread_count(threads: int | None) -> int:
    return whole("threads", threads or 0, most=_core.max_threads)


def plain(value: object) -> object:
    """For json.dumps."""
    if not hasattr(value, "__array__"):
        raise ValueError(f"a {type(value).__name__} cannot be the value of a setting or a gene")
    return np.asarray(value).tolist()


def text_of(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=plain)
