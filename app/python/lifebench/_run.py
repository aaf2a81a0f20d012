"""One run of one world."""
import json
import math
import os
import pathlib
import threading
from contextlib import contextmanager
from typing import Any, Iterator, Literal

import numpy as np
import pandas as pd

from . import _core
from ._own_code import OwnCode
from ._requests import Path, Source, assignments, progress_bar, refuse_edited, table_of, warn_of, world_of
from ._values import thread_count, whole


class Run:
    """A world with its clock, its log of edits and its history.

    Args:
        source: A built-in preset's name, any file that Lifebench opens, or a `Problem`. A saved run goes on. If it
            used functions of yours, give them again, as `problem=` or `selection=`.
        seed: Replaces the preset's.
        threads: How many to use; all cores by default. It never changes a result.
        progress: Whether long work shows a bar.
        settings: Parameters, as `--set` takes them. A list or table may be an array. `selection` may be a function
            and `algorithm` a class, as for `compare`.

    Arrays and tables are copies. Several threads may share a run, and then take turns.
    """

    def __init__(self, source: Source, /, seed: int | None = None, *, threads: int | None = None,
                 progress: bool = True, **settings: Any) -> None:
        self._code = OwnCode()
        self._lock = threading.RLock()
        self._is_in_use = False
        self._shows_progress = progress
        try:
            self._core = _core.Run(world_of(source, seed, settings, self._code), self._code, thread_count(threads))
        except ValueError:
            if isinstance(source, (str, os.PathLike)):
                refuse_edited(self._code, pathlib.Path(source), source, "start a new run")
            raise
        warn_of(self._core.notices)

    def step(self, steps: int = 1) -> None:
        """Takes so many steps. For creatures and problems, a step is a generation."""
        self._advance(whole("steps", steps), None, None, None)

    def until(self, *, evaluations: int | None = None, target: float | None = None, stall: int | None = None,
              steps: int | None = None) -> None:
        """Goes on until the first of these is reached.

        Args:
            evaluations: A count from the start of the run. The last generation is cut so as to end exactly there.
            target: A best score at least this high, or a best cost at least this low.
            stall: Generations in a row without a better score.
            steps: So many more steps.
        """
        if evaluations is None and target is None and stall is None and steps is None:
            raise ValueError("give at least one of evaluations, target, stall and steps")
        if target is not None and not math.isfinite(target):
            raise ValueError(f"target is {target}, but must be a finite number")
        self._advance(None if steps is None else whole("steps", steps),
                      None if evaluations is None else whole("evaluations", evaluations, 1),
                      target, None if stall is None else whole("stall", stall, 1))

    def set(self, **settings: Any) -> None:
        """Changes parameters, and logs that as an edit. One that would restart the world is refused."""
        with self._turn() as core:
            notices = core.set(assignments(settings, self._code), self._code)
        warn_of(notices)

    def save(self, path: Path) -> None:
        """Writes a saved run, which the window, the command line and `Run` open."""
        with self._turn() as core:
            core.save(os.fspath(path))

    @property
    def steps(self) -> int:
        """How many it has taken."""
        with self._turn() as core:
            return core.step()

    @property
    def hash(self) -> str:
        """Identifies the state. Two runs with the same hash and settings go on alike."""
        with self._turn() as core:
            return core.hash()

    @property
    def metrics(self) -> dict[str, float]:
        """The metrics now. One whose moment has not come, such as `solved_at`, is infinite."""
        with self._turn() as core:
            return dict(zip(*core.metrics()))

    @property
    def parameters(self) -> dict[str, Any]:
        """Every parameter as it stands. One that is unset is None."""
        with self._turn() as core:
            return dict(json.loads(core.preset())["parameters"])

    @property
    def genomes(self) -> list[dict[str, Any]]:
        """As a genome file lists them: the creatures, best first, or the organisms. Other worlds have none."""
        with self._turn() as core:
            return list(json.loads(core.genomes()))

    @property
    def history(self) -> pd.DataFrame:
        """A row for each sample of the metrics, as `--metrics` writes them."""
        return self._table("history").replace([np.inf, -np.inf], np.nan)

    @property
    def population(self) -> pd.DataFrame:
        """A row for each individual, as `--state-out` writes them. The scores of the unfit are NaN."""
        return self._table("population")

    @property
    def best(self) -> "pd.Series[float]":
        """The best individual so far, living or not, as a row of `population`."""
        return self._table("best").iloc[0]

    @property
    def front(self) -> pd.DataFrame:
        """With several objectives, a row of them for each of the living that no other dominates."""
        return self._table("front")

    def __repr__(self) -> str:
        with self._turn() as core:
            return f"<Run of {json.loads(core.preset())['name']!r} at step {core.step()}>"

    @contextmanager
    def _turn(self) -> Iterator[_core.Run]:
        with self._lock:
            if self._is_in_use:
                raise RuntimeError("a run cannot be used from within its own step")
            try:
                self._is_in_use = True
                yield self._core
            finally:
                self._is_in_use = False

    def _table(self, name: Literal["history", "population", "best", "front"]) -> pd.DataFrame:
        with self._turn() as core:
            return table_of(*core.table(name))

    def _advance(self, steps: int | None, evaluations: int | None, target: float | None, stall: int | None) -> None:
        bar = None

        def show(share: float) -> None:
            nonlocal bar
            if bar is None:  # To make one takes longer than many a step.
                total = evaluations or steps
                unit = "evaluation" if evaluations else "step"
                bar = progress_bar(total, unit, self._shows_progress, round(share * (total or 0)))
            bar.update(round(share * bar.total) - bar.n if bar.total else core.step() - bar.n)

        with self._turn() as core:
            try:
                core.advance(steps, evaluations, target, stall, self._code, show)
            finally:
                if bar is not None:
                    bar.close()
