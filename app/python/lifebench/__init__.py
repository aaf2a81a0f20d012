"""Lifebench from Python: its worlds, experiments and statistics, with problems and methods of your own.

It is the same core as the window and the command line, so a run has the same hash in all three.
"""
from . import _core
from ._comparison import compare
from ._creatures import evaluate
from ._problem import Problem, SearchSpace
from ._run import Run
from ._study import Study, open_study

__version__: str = _core.version
__all__ = ["Problem", "Run", "SearchSpace", "Study", "compare", "evaluate", "open_study"]
