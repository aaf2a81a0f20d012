"""Turns Python's arguments into what the command line would be given, and the core's answers into Python's."""
import io
import json
import operator
import os
import warnings
from typing import Any, Mapping, SupportsIndex, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from tqdm import tqdm

from . import _core
from ._own_code import OwnCode, name_of
from ._problem import Problem
from ._tunable import tunables_of

Path: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = Path | Problem
TAKES_FUNCTIONS = ("problem", "selection", "algorithm")
COUNTS = ("step", "evaluations", "id", "species", "born")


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


def assignments(settings: Mapping[str, Any], code: OwnCode) -> list[str]:
    """Each as `--set` takes it. Functions go into `code`."""
    values = dict(settings)
    for key in TAKES_FUNCTIONS:
        if callable(function := settings.get(key)):
            values[key] = code.choice_of(function)
            if key == "algorithm" and (tunables := tunables_of(function)):
                values["own_ranges"] = [each.text() for each in tunables]
                values.setdefault("own_settings", [each.default for each in tunables])
    return [f"{key}={text_of(value)}" for key, value in values.items()]


def world_of(source: Source, seed: int | None, settings: Mapping[str, Any], code: OwnCode) -> _core.World:
    seed = None if seed is None else whole("seed", seed)
    if isinstance(source, Problem):
        name = source.name or name_of(source.function)
        return _core.World("problems", seed, assignments({**source.settings(), **settings}, code), name)
    return _core.World(os.fspath(source), seed, assignments(settings, code), "")


def warn_of(notices: list[str]) -> None:
    """The warnings point at the caller's caller."""
    for notice in notices:
        warnings.warn(notice, stacklevel=3)


def progress_bar(total: float | None, unit: str, shown: bool, initial: float = 0) -> "tqdm[Any]":
    """It appears only once the work has taken a second."""
    return tqdm(total=total, initial=initial, unit=unit, delay=1, leave=False, disable=not shown)


def table_of(columns: list[str], cells: NDArray[np.float64]) -> pd.DataFrame:
    table = pd.DataFrame(cells, columns=columns)
    return table.astype({column: np.int64 for column in COUNTS if column in table and table[column].notna().all()})


def read_csv(text: bytes, names: tuple[str, ...] = ()) -> pd.DataFrame:
    """The columns in `names` are text, even if an arm is called 1 or NA."""
    table = pd.read_csv(io.BytesIO(text), dtype=dict.fromkeys(names, str), keep_default_na=False, na_values=[""],
                        float_precision="round_trip")
    for column in table:
        if not pd.api.types.is_numeric_dtype(table[column]):
            marked = [cell for cell in table[column].unique() if isinstance(cell, str) and cell.startswith("'")]
            if marked:
                table[column] = table[column].replace({cell: _core.text_in_cell(cell) for cell in marked})
    return table
