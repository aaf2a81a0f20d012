"""Runs every arm of a study many times. The core says which runs are wanted, and this has them made."""
import os
import pathlib
import tempfile
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed, wait
from contextlib import ExitStack, closing
from typing import Any, Generator, Iterable, Mapping

from tqdm import tqdm

from . import _core
from ._own_code import OwnCode
from ._problem import Problem
from ._requests import Path, Source, assignments, progress_bar, refuse_edited, warn_of, world_of
from ._study import Study
from ._values import text_of, thread_count, whole


def compare(problem: Source | Mapping[str, Source], /, arms: Mapping[str, Mapping[str, Any]] | None = None, *,
            evaluations: int | None = None, steps: int | None = None, repeats: int | None = None,
            seed: int | None = None, out: Path | None = None, metric: str | None = None, tune: int | None = None,
            tune_keys: Iterable[str] = (), per_repeat: str | None = None,
            test: Mapping[str, Iterable[Any]] | None = None, until_clear: bool = False, audit: bool | None = None,
            per_step: bool = False, extend: bool = False, executor: Executor | None = None, threads: int | None = None,
            progress: bool = True, **settings: Any) -> Study:
    """Runs an experiment, as `lifebench-cli experiment` does, with the same defaults and the same tables.

    Args:
        problem: A `Problem`, a built-in preset's name or any file that Lifebench opens. A dict of several of one
            model gives a panel for each.
        arms: For each name, the settings in which that arm differs. Two of them may be your own code:

            - `selection`: a function `(fitness, count, rng)` that returns `count` places in `fitness`, the parents.
              Higher is better, and the unfit have minus infinity. The places are paired at random.
            - `algorithm`: a class that is made with `(problem, rng)`, where `problem` is a `SearchSpace`. Its
              `ask()` returns an array of genomes, and its `tell(genomes, fitness)` gets them back whole. Higher is
              better. If `tell` has a parameter `objectives`, that gets a row of them for each genome. A class
              attribute `tunable` may map its settings to `(low, high)` or `(low, high, "log")`. The arm may then
              set those by name.

            `rng` is a NumPy `Generator`, seeded from the repeat.
        evaluations, steps: The budget of each run. Evaluations are the fair one for methods.
        repeats: Paired repeats of each arm; 30 by default.
        seed: Replaces the preset's.
        out: The folder for the results. The same call resumes in it, unless a function has changed since.
        metric: The one to test.
        tune: Tunes every arm first, with so many runs each on other seeds.
        tune_keys: The settings to tune; by default all that each method has.
        per_repeat: Gives each repeat its own "instance" or "terrain_seed", the same in every arm.
        test: Scores each champion under these values of these settings too, for the metric `test_score`. The values
            of `problem` may be functions, such as a misfit on data that was held out.
        until_clear: Adds repeats in stages, up to `repeats`, until the winners are clear.
        audit: Whether each champion is scored again at an eighth of the time step; the default for creatures.
        per_step: Judges a budget of steps by steps, although the arms spend unequal evaluations.
        extend: Lets the folder take more repeats or arms, and makes only the missing runs.
        executor: Shares out the runs, as a process pool or Dask's `client.get_executor()` does. Without one, a study
            with code of yours makes one run at a time, on this thread.
        threads: How many to use; all cores by default, or one for each run that goes to an executor.
        progress: Whether long work shows a bar.
        settings: Parameters for all arms.
    """
    if evaluations is not None and steps is not None:
        raise ValueError("give only one of steps and evaluations")
    if isinstance(problem, Mapping) and not (problem and arms):
        raise ValueError("a study with panels needs at least one problem and one arm")
    if arms is not None and not isinstance(arms, Mapping):
        raise ValueError('arms must be a dict of names and settings, such as {"rank": {"selection": "rank"}}')
    if executor is not None and not isinstance(executor, Executor):
        raise ValueError("executor must be a concurrent.futures.Executor; that of Dask is client.get_executor()")
    code = OwnCode()
    sources = problem if isinstance(problem, Mapping) else {"": problem}
    worlds = [(str(name), world_of(source, seed, settings, code)) for name, source in sources.items()]
    listed = [(str(name), assignments(settings_of(name, arm), code)) for name, arm in (arms or {}).items()]
    threads = thread_count(threads)
    with ExitStack() as stack:
        path = stack.enter_context(tempfile.TemporaryDirectory(prefix="lifebench-")) if out is None else os.fspath(out)
        design = _core.Design(
            folder=path, extend=extend, metric=metric or "", audit=audit, per_repeat=per_repeat or "",
            repeats=None if repeats is None else whole("repeats", repeats, 1, 2**31 - 1),
            steps=None if steps is None else whole("steps", steps, 1),
            evaluations=None if evaluations is None else whole("evaluations", evaluations, 1),
            tune=whole("tune", tune, _core.fewest_tuning_runs, _core.most_tuning_runs) if tune else None,
            tune_keys=listed_text(tune_keys, code).replace(",", " ").split(), until_clear=until_clear,
            test=[f"{key}={listed_text(values, code)}" for key, values in (test or {}).items()])
        refuse_edited(code, pathlib.Path(path, "experiment.json"), path, "choose another folder")
        folder = _core.Folder(design, worlds[0][1], listed, worlds if isinstance(problem, Mapping) else [], per_step)
        stack.callback(folder.close)
        warn_of(folder.notices + lexicase_notices(sources.values(), [settings, *(arms or {}).values()]))
        with progress_bar(folder.runs_to_go(), "run", progress) as bar:
            if executor is None and not code.functions:
                make_in_core(folder, threads, bar)
            else:
                make_by_orders(folder, code, executor, threads, bar)
        findings = folder.findings()
    return Study(findings)


def settings_of(name: str, arm: object) -> Mapping[str, Any]:
    if not isinstance(arm, Mapping):
        raise ValueError(f'the arm "{name}" must be a dict of settings, such as {{"selection": "rank"}}')
    return arm


def lexicase_notices(sources: Iterable[Source], settings: list[Mapping[str, Any]]) -> list[str]:
    if any(isinstance(each, Problem) for each in sources) and any(it.get("selection") == "lexicase" for it in settings):
        return ["lexicase picks only among the best here, since a function's score has no partial scores."]
    return []


def listed_text(values: object, code: OwnCode) -> str:
    """A string is taken as the command line's list or range, and any other lone value as a list of one."""
    listed = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    return ",".join(code.choice_of(each) if callable(each) else text_of(each) for each in listed)


def make_in_core(folder: _core.Folder, threads: int, bar: "tqdm[Any]") -> None:
    with ThreadPoolExecutor(1) as helper:
        work = helper.submit(folder.make_all, threads)
        try:
            while not wait([work], timeout=0.1).done:
                bar.update(round(folder.share() * (bar.total or 0)) - bar.n)
        finally:
            folder.cancel()
    work.result()


def make_by_orders(folder: _core.Folder, code: OwnCode, executor: Executor | None, threads: int,
                   bar: "tqdm[Any]") -> None:
    try:
        while orders := folder.orders():
            with closing(lines_of(orders, code, executor, threads)) as lines:
                for line in lines:
                    folder.add(line)
                    bar.update()
    finally:
        folder.write_tables()


def lines_of(orders: list[bytes], code: OwnCode, executor: Executor | None,
             threads: int) -> Generator[bytes, None, None]:
    """The journal's line for each run, as it finishes."""
    if executor is None:
        # One after the other, because the user's code may share state, such as NumPy's global generator.
        yield from (_core.carry_out(order, code, threads) for order in orders)
        return
    waiting = set()
    try:
        for order in orders:
            waiting.add(executor.submit(carry_out, order, code, threads or 1))
        for future in as_completed(waiting):
            waiting.remove(future)
            if future.exception() is not None:
                yield from (other.result() for other in waiting if other.done() and other.exception() is None)
            yield future.result()
    finally:
        for future in waiting:
            future.cancel()


def carry_out(order: bytes, code: OwnCode, threads: int) -> bytes:
    """What a worker does. Threads that share the functions must not share the run of an algorithm."""
    return _core.carry_out(order, OwnCode(code.functions), threads)
