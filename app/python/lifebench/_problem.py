"""A problem of one's own, and what an algorithm of one's own is told about any problem."""
from dataclasses import KW_ONLY, dataclass
from typing import Any, Callable, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._values import text_of

Genes = Literal["real", "integer", "bits", "permutation"]


@dataclass(frozen=True, eq=False)
class Problem:
    """A fitness function with its genes. `Run` and `compare` take one in place of a preset.

    Args:
        function: Gets an array with a row for each genome, and returns a score for each row. Real genes come as
            floats, and all others as integers. A score that is not a finite number is unfit.
        genes: "real", "integer", "bits" or "permutation". A permutation holds the numbers from 0 to `length` - 1.
        length: How many genes a genome has. It may be left out if `low` or `high` lists them.
        low, high: The range of real or integer genes: one number, or one for each gene. It is -5.12 to 5.12 by
            default.
        minimize: The scores are costs. The metric `best_cost` then holds the least so far.
        optimum: The best possible score, if it is known. It adds the metrics `error` and `solved_at`.
        reference: For two or three objectives, the point from which their hypervolume is measured. `function` then
            returns a row of that many scores for each genome.
        name: For charts and files. By default it is the function's.
    """

    function: Callable[[NDArray[Any]], ArrayLike]
    _: KW_ONLY
    genes: Genes = "real"
    length: int | None = None
    low: ArrayLike | None = None
    high: ArrayLike | None = None
    minimize: bool = False
    optimum: float | None = None
    reference: ArrayLike | None = None
    name: str | None = None

    def __post_init__(self) -> None:
        if not callable(self.function):
            raise ValueError(f"a problem needs a function that scores genomes, and {self.function!r} is none")
        if self.reference is not None and np.shape(self.reference) not in ((2,), (3,)):
            raise ValueError("reference must have a number for each of two or three objectives")
        settings = {**self.settings(), "problem": "python:function:" + "0" * 16}
        _core.World("problems", None, [f"{key}={text_of(value)}" for key, value in settings.items()], "").check()

    def settings(self) -> dict[str, Any]:
        """The parameters of the model `problems` that it stands for."""
        listed = [np.size(bound) for bound in (self.low, self.high) if bound is not None and np.ndim(bound) > 0]
        if self.length is None and not listed:
            raise ValueError("a problem needs a length, or a low or high with a number for each gene")
        given = {"problem": self.function, "genes": self.genes, "minimize": self.minimize, "optimum": self.optimum,
                 "length": listed[0] if self.length is None else self.length,
                 "low": self.low, "high": self.high, "reference": self.reference}
        return {key: value for key, value in given.items() if value is not None}


@dataclass(frozen=True, eq=False)
class SearchSpace:
    """What an algorithm of one's own gets as `problem`. It lacks the function, so no evaluation goes uncounted.

    `low` and `high` have a number for each gene.
    """

    genes: Genes
    length: int
    low: NDArray[np.float64]
    high: NDArray[np.float64]
