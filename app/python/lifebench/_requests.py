"""Turns Python's arguments into what the command line would be given, and the core's answers into Python's."""
import io
import os
import pathlib
import warnings
from typing import Any, Mapping, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from tqdm import tqdm

from . import _core
from ._own_code import OwnCode, name_of
from ._problem import Problem
from ._tunable import tunables_of, with_own_settings
from ._values import text_of, whole

Path: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = Path | Problem
TAKES_FUNCTIONS = ("problem", "selection", "algorithm")
SCORES = ("fitness", "f1", "f2", "f3")
COUNTS = ("step", "evaluations", "id", "species", "born", "parent", "parent_a", "parent_b", "founder", "family")


def assignments(settings: Mapping[str, Any], code: OwnCode, base: Problem | None = None) -> list[str]:
    """Each as `--set` takes it. Functions go into `code`."""
    if hasattr(settings.get("algorithm"), "ask") and not callable(settings["algorithm"]):
        raise ValueError("give the class of the algorithm and not an instance, since each run makes its own")
    values = {**(base.settings() if base else {}), **with_own_settings(settings)}
    if isinstance(problem := settings.get("problem"), Problem):
        values = {**problem.settings(), **values, "problem": problem.function}
    for key in TAKES_FUNCTIONS:
        if callable(function := values.get(key)):
            values[key] = code.choice_of(function)
            if key == "algorithm" and (tunables := tunables_of(function)):
                values["own_ranges"] = [each.text() for each in tunables]
                values.setdefault("own_settings", [each.default for each in tunables])
    return [f"{key}={text_of(value)}" for key, value in values.items()]


def world_of(source: Source, seed: int | None, settings: Mapping[str, Any], code: OwnCode) -> _core.World:
    seed = None if seed is None else whole("seed", seed)
    if not isinstance(source, (str, os.PathLike, Problem)):
        raise ValueError(f"a {type(source).__name__} was given in place of a preset's name, a file or a Problem")
    if isinstance(source, Problem):
        name = source.name or name_of(source.function)
        return _core.World("problems", seed, assignments(settings, code, source), name)
    return _core.World(os.fspath(source), seed, assignments(settings, code), "")


def refuse_edited(code: OwnCode, file: pathlib.Path, place: Path, advice: str) -> None:
    """The core would refuse too, but could only say which setting differs."""
    if file.is_file() and (edited := code.edited_since(file.read_text("utf-8", "replace"))):
        raise ValueError(f"{place}: it holds results of another version of {' and '.join(edited)}, whose source, or "
                         f"data that it reads, has changed since; {advice}, so that their results do not mix")


def warn_of(notices: list[str]) -> None:
    """The warnings point at the caller's caller."""
    for notice in notices:
        warnings.warn(notice, stacklevel=3)


def progress_bar(total: float | None, unit: str, shown: bool, initial: float = 0) -> "tqdm[Any]":
    """It appears only once the work has taken a second."""
    return tqdm(total=total, initial=initial, unit=unit, delay=1, leave=False, disable=not shown)


def table_of(columns: list[str], cells: NDArray[np.float64]) -> pd.DataFrame:
    table = pd.DataFrame(cells, columns=columns)
    if "unfit" in table:  # A CSV file has 0 there, which would pass for the best of all costs.
        table.loc[table["unfit"] == 1, table.columns.intersection(SCORES)] = np.nan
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
