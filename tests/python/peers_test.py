"""With other people's code: DEAP, a process pool, Dask and Jupyter."""
import os
import re
import signal
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import lifebench as lb
import numpy as np
import pytest
from examples import ROOT, Annealing, best_of_three, files_in, problem_of, sphere

ARMS = {"rank": {"selection": "rank"}, "mine": {"selection": best_of_three}, "theirs": {"algorithm": Annealing}}


def run_examples(page):
    """Returns the names that they leave. The one with a cluster has a test of its own."""
    names = {"__name__": "manual"}
    for block in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
        if "distributed" not in block:
            exec(block, names)
    return names


def test_the_readme_runs(capsys):
    assert run_examples("README.md")["study"].verdict["panels"][0]["winners"] == ["CMA-ES"]
    assert "CMA-ES" in capsys.readouterr().out
    assert Path("curves.png").read_bytes().startswith(b"\x89PNG")


def test_the_manual_runs_and_deap_needs_about_as_long_as_our_cma_es():
    pytest.importorskip("deap")
    names = run_examples("docs/python.md")
    arms = {"ours": {"algorithm": "cma_es"}, "DEAP": {"algorithm": names["DeapCma"]}}
    runs = lb.compare("problems", arms, problem="sphere", length=10, precision=1e-8, evaluations=2000, repeats=6).runs
    # On its own, DEAP takes a median of 1,450 evaluations here.
    assert runs.groupby("arm")["solved_at"].median().tolist() == pytest.approx([1450, 1450], rel=0.15)


def test_deaps_survivors_of_nsga2_are_judged_as_ours_are():
    tools, base = pytest.importorskip("deap.tools"), pytest.importorskip("deap.base")
    size = 40

    class Fitness(base.Fitness):
        weights = (1.0, 1.0)

    class Mutating:
        def __init__(self, problem, rng):
            self.rng, self.living = rng, []

        def ask(self):
            if not self.living:
                return self.rng.random((size, 2))
            return self.rng.normal([each.genes for each in self.living], 0.05).clip(0, 1)

        def tell(self, genomes, fitness, objectives):
            assert objectives.tolist() == (-costs(genomes)).tolist() and fitness.tolist() == objectives[:, 0].tolist()
            children = [SimpleNamespace(genes=x, fitness=Fitness(tuple(row))) for x, row in zip(genomes, objectives)]
            self.living = tools.selNSGA2(self.living + children, size, nd="log")

    def costs(x):
        return np.c_[x[:, 0], 1 - x[:, 0] + x[:, 1]]

    problem = lb.Problem(costs, length=2, low=0, high=1, minimize=True, reference=[1, 1])
    for settings in ({"algorithm": Mutating}, {"algorithm": "nsga2", "population": size}):
        run = lb.Run(problem, **settings)
        run.until(evaluations=30 * size + 25)
        assert len(run.population) == size
        # The upper end is that of so many points that lie evenly on the front.
        assert 0.475 < run.metrics["hypervolume"] < 0.5 - 1 / (2 * (size + 1))


@pytest.mark.parametrize("pool", [ProcessPoolExecutor, ThreadPoolExecutor])
def test_a_pool_gives_the_same_folder(pool):
    shift = np.arange(5)
    study = {"arms": ARMS, "evaluations": 400, "repeats": 8, "tune": 4}
    problem = problem_of(lambda x: sphere(x - shift))
    lb.compare(problem, out="alone", **study)
    with pool(2) as executor:
        lb.compare(problem, out="shared", executor=executor, **study)
        with pytest.raises(ZeroDivisionError):
            lb.compare(problem_of(lambda x: 1 / 0), executor=executor, **study)
    assert files_in("shared") == files_in("alone")


def test_dask_loses_nothing_when_a_worker_is_killed(tmp_path):
    distributed = pytest.importorskip("distributed")
    import psutil
    order, journal = str(tmp_path / "victim"), str(tmp_path / "shared/journal.txt")

    def cost(x):
        while os.path.exists(f"{order}-{os.getpid()}"):
            if os.path.getsize(journal) > 0:
                os.kill(os.getpid(), signal.SIGKILL)  # In the middle of a run, once others have finished.
            time.sleep(0.01)
        return sphere(x)

    study = {"arms": ARMS, "evaluations": 400, "repeats": 12}
    lb.compare(problem_of(cost), out="alone", **study)
    with distributed.Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
                            scheduler_port=0, local_directory=tmp_path) as client:
        victim = min(client.run(os.getpid).values())
        Path(f"{order}-{victim}").touch()
        lb.compare(problem_of(cost), out="shared", executor=client.get_executor(), **study)
        assert not psutil.pid_exists(victim)
    assert files_in("shared") == files_in("alone")


def test_the_example_notebook_runs(tmp_path, monkeypatch):
    nbclient = pytest.importorskip("nbclient")
    import nbformat
    from jupyter_client import AsyncKernelManager
    from jupyter_client.kernelspec import KernelSpecManager
    for variable in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    # With no folders to look in, the kernel is this very Python.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    notebook = nbformat.read(ROOT / "docs/own-selection.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, km=kernel, timeout=1200).execute(cleanup_kc=True)
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in each for each in outputs) == 2
    assert sum("Letters" in each.get("text/html", "") for each in outputs) == 2
