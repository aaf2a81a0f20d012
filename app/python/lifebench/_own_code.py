"""The user's functions. The core knows each only as python:NAME:DIGEST, and calls it through `OwnCode`."""
import functools
import inspect
import re
from typing import Any

import cloudpickle
import numpy as np
from numpy.typing import NDArray

from ._digest import digest
from ._problem import Genes, SearchSpace
from ._tunable import instance_of

Numbers = NDArray[np.float64]
CHOICE = re.compile(r'python:([^:"]+):[0-9a-f]{16}')
MOST_GENOMES = 100_000


def name_of(function: object) -> str:
    while isinstance(function, functools.partial):
        function = function.func
    return re.sub(r"\W", "", getattr(function, "__name__", type(function).__name__))[:200] or "function"


def refusal(choice: str, found: str, wanted: str) -> ValueError:
    return ValueError(f"{choice.split(':')[1]} returned {found}, but must return {wanted}")


def as_array(result: object, kinds: str, choice: str, wanted: str) -> NDArray[Any]:
    """`kinds` are NumPy's letters for the types that will do."""
    try:
        array = np.array(result)
    except ValueError:
        raise refusal(choice, "rows of unequal lengths", wanted) from None
    if isinstance(result, np.ma.MaskedArray) and result.mask.any():  # What lies under a mask is no result.
        array = np.where(result.mask, np.nan, array)
    if array.dtype.kind not in kinds:
        raise refusal(choice, "None" if result is None else f"values of type {array.dtype.name}", wanted)
    return array


class Search:
    """One run of an ask-and-tell algorithm. The core may score a batch in parts, and `tell` gets it whole."""

    def __init__(self, choice: str, algorithm: Any, length: int) -> None:
        self.choice = choice
        self.algorithm = algorithm
        self.length = length
        self.batch: NDArray[Any] = np.empty((0, length))
        self.largest_batch = 0
        self.objectives: list[list[float]] = []
        if not all(callable(getattr(algorithm, method, None)) for method in ("ask", "tell")):
            raise ValueError(f"{choice.split(':')[1]} must be a class with the methods ask and tell")
        self.takes_objectives = "objectives" in inspect.signature(algorithm.tell).parameters

    def unscored(self) -> NDArray[Any]:
        if len(self.objectives) == len(self.batch):
            wanted = f"from ask() a row of {self.length} finite numbers for each of 1 to {MOST_GENOMES} genomes"
            batch = as_array(self.algorithm.ask(), "biuf", self.choice, wanted)
            if batch.shape[1:] != (self.length,) or not 0 < len(batch) <= MOST_GENOMES:
                raise refusal(self.choice, f"the shape {batch.shape}", wanted)
            if not np.isfinite(batch).all():
                raise refusal(self.choice, "NaN or an infinity", wanted)
            self.batch, self.objectives = batch, []
            self.largest_batch = max(self.largest_batch, len(batch))
        return self.batch[len(self.objectives):]

    def scored(self, objectives: Numbers) -> tuple[int, int]:
        """Returns the parts of ForeignCode::Told."""
        so_far = self.objectives + objectives.tolist()
        is_whole = len(so_far) == len(self.batch)
        if is_whole:
            rows = np.array(so_far)
            self.algorithm.tell(self.batch, rows[:, 0].copy(), **{"objectives": rows} if self.takes_objectives else {})
        self.objectives = so_far
        keeps_front = self.takes_objectives and objectives.shape[1] > 1
        return len(so_far) if is_whole else 0, self.largest_batch if keeps_front else 0


class OwnCode:
    """The functions that were handed to one run or study. No other is ever called, whatever a file names."""

    def __init__(self, functions: dict[str, Any] | None = None) -> None:
        self.functions = functions or {}
        self._search: Search | None = None
        self._pickled: bytes | None = None

    def choice_of(self, function: object) -> str:
        """Takes the function in, and returns the parameter's value for it."""
        identity = digest(function)
        # Two that differ only in what a digest cannot see must still be two.
        while self.functions.setdefault(choice := f"python:{name_of(function)}:{identity}", function) != function:
            identity = digest(identity)
        return choice

    def edited_since(self, text: str) -> list[str]:
        """The names of the functions of which a file's text names another version."""
        stored = {match[0]: match[1] for match in CHOICE.finditer(text)}
        gone = {name for choice, name in stored.items() if choice not in self.functions}
        return sorted(gone & {name_of(each) for choice, each in self.functions.items() if choice not in stored})

    def __reduce__(self) -> tuple[Any, ...]:
        # An executor's own pickle cannot carry a lambda, or a function from a notebook.
        if self._pickled is None:
            codes = {choice: digest(function, with_data=False) for choice, function in self.functions.items()}
            self._pickled = cloudpickle.dumps((self.functions, codes))
        return unpickled, (self._pickled,)

    # The core calls the rest.

    def has(self, choice: str) -> bool:
        return choice in self.functions

    def score(self, choice: str, genomes: Numbers, are_whole: bool, objectives: int) -> Numbers:
        shape = (len(genomes),) if objectives == 1 else (len(genomes), objectives)
        wanted = f"a {'score' if objectives == 1 else 'row of scores'} for each genome, in the shape {shape}"
        result = self.functions[choice](genomes.astype(np.int64) if are_whole else genomes)
        scores = as_array(result, "biuf", choice, wanted)
        if scores.shape != shape:
            hint = "; for several objectives, give a reference with a number for each" if scores.ndim == 2 else ""
            raise refusal(choice, f"the shape {scores.shape}", wanted + hint)
        return scores

    def select(self, choice: str, fitness: Numbers, count: int, seed: int) -> NDArray[np.int64]:
        wanted = f"{count} places in fitness, as integers from 0 to {len(fitness) - 1}"
        places = as_array(self.functions[choice](fitness, count, np.random.default_rng(seed)), "iu", choice, wanted)
        if places.shape != (count,):
            raise refusal(choice, f"the shape {places.shape}", wanted)
        outside = places[(places < 0) | (places >= len(fitness))]
        if len(outside) > 0:
            raise refusal(choice, f"the place {outside[0]}, which is out of range", wanted)
        return places

    def start(self, choice: str, genes: Genes, low: Numbers, high: Numbers, settings: Numbers, seed: int) -> None:
        space = SearchSpace(genes, len(low), low, high)
        algorithm = instance_of(self.functions[choice], settings.tolist(), space, np.random.default_rng(seed))
        self._search = Search(choice, algorithm, space.length)

    def ask(self) -> NDArray[Any]:
        return self._under_way().unscored()

    def tell(self, objectives: Numbers) -> tuple[int, int]:
        return self._under_way().scored(objectives)

    def _under_way(self) -> Search:
        if self._search is None:
            raise ValueError("a saved run does not hold the state of an algorithm of your own, so it cannot go on")
        return self._search


def unpickled(data: bytes) -> OwnCode:
    functions, codes = cloudpickle.loads(data)
    for choice, function in functions.items():
        # A function of a module travels by its name, and the worker imports the file as it is now.
        if digest(function, with_data=False) != codes[choice]:
            raise ValueError(f"a worker has another version of {name_of(function)}; restart the workers, or Python")
    return OwnCode(functions)
