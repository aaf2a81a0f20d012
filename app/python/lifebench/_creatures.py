"""Scores spring creatures without evolving them."""
import json
import os
from typing import Any, Iterable, Mapping

import pandas as pd

from . import _core
from ._own_code import OwnCode
from ._requests import Path, progress_bar, read_csv, warn_of, world_of
from ._values import plain, thread_count

Genome = Mapping[str, Any]


def evaluate(genomes: Path | Genome | Iterable[Genome], *, audit: bool = False, threads: int | None = None,
             progress: bool = True, **settings: Any) -> pd.DataFrame:
    """Scores creatures, and returns the table that `lifebench-cli evaluate` prints, with a row for each.

    Args:
        genomes: A genome file or a saved run, whose settings are used; or else dicts, as a genome file lists them
            and `Run.genomes` gives them.
        audit: Also checks each body for cheats.
        threads: How many to use; all cores by default.
        progress: Whether long work shows a bar.
        settings: Parameters of the model `creatures`, such as `environment="ice"`.
    """
    if isinstance(genomes, (str, os.PathLike)):
        bodies = _core.Bodies(world_of(genomes, None, settings, OwnCode()), None)
    else:
        listed = json.dumps({"genomes": [genomes] if isinstance(genomes, Mapping) else list(genomes)}, default=plain)
        bodies = _core.Bodies(world_of("creatures", None, settings, OwnCode()), listed)
    warn_of(bodies.notices)
    # In pieces, between which Ctrl+C takes effect.
    piece = (8 if audit else 32) * (thread_count(threads) or os.cpu_count() or 1)
    tables = []
    with progress_bar(bodies.count, "body", progress) as bar:
        for first in range(0, bodies.count, piece):
            tables.append(read_csv(bodies.evaluate(first, piece, audit, thread_count(threads))))
            tables[-1]["index"] += first
            bar.update(len(tables[-1]))
    return pd.concat(tables, ignore_index=True)
