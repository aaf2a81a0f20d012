"""A problem, a selection and an algorithm of one's own."""
import json
import traceback

import lifebench as lb
import numpy as np
import pytest
from examples import Annealing, best_of_three, problem_of, sphere


def test_a_function_runs_exactly_like_the_built_in_problem_that_it_restates():
    own = lb.Run(lb.Problem(lambda bits: bits.sum(axis=1), genes="bits", length=100, optimum=100), seed=3)
    built_in = lb.Run("problems", seed=3)
    for run in (own, built_in):
        run.step(80)
    assert own.hash == built_in.hash
    assert own.metrics["solved_at"] == built_in.metrics["solved_at"] < np.inf


@pytest.mark.parametrize("arm", [{}, {"selection": "lexicase"}, {"selection": best_of_three}, {"algorithm": "cma_es"},
                                 {"algorithm": Annealing}])
@pytest.mark.filterwarnings("ignore:lexicase")
def test_every_evaluation_is_counted(arm):
    costs = []

    def cost(x):
        costs.extend(sphere(x))
        return sphere(x)

    runs = lb.compare(problem_of(cost), {"arm": arm}, evaluations=333, repeats=6).runs
    assert len(costs) == 6 * 333
    assert runs["best_cost"].tolist() == np.reshape(costs, (6, 333)).min(axis=1).tolist()


@pytest.mark.parametrize("genes, bounds, holds", [
    ("real", {"low": [0, 10, 20], "high": [1, 11, 21]}, lambda x: abs(x - [0.5, 10.5, 20.5]) <= 0.5),
    ("integer", {"length": 3, "low": -1, "high": 1}, lambda x: np.isin(x, [-1, 0, 1])),
    ("bits", {"length": 70}, lambda x: np.isin(x, [0, 1])),
    ("permutation", {"length": 6}, lambda x: np.sort(x) == np.arange(6)),
])
def test_genes_keep_to_their_kind(genes, bounds, holds):
    def score(x):
        assert x.dtype == (np.float64 if genes == "real" else np.int64) and holds(x).all()
        return x[:, 0] - x[:, 1]

    class Wild:
        def __init__(self, problem, rng):
            assert (problem.genes, len(problem.low)) == (genes, problem.length)
            self.ask = lambda: rng.normal(0, 30, (7, problem.length))

        def tell(self, genomes, fitness):
            pass

    for settings in ({}, {"algorithm": Wild}):
        run = lb.Run(lb.Problem(score, genes=genes, **bounds), **settings)
        run.step(5)
        assert run.metrics["best_fitness"] == run.best["x1"] - run.best["x2"]


@pytest.mark.parametrize("cost", [lambda x: np.where(x[:, 0] < 1, np.nan, sphere(x)),
                                  lambda x: np.where(x[:, 0] < 1, -np.inf, sphere(x)),
                                  lambda x: np.ma.masked_where(x[:, 0] < 1, sphere(x))])
def test_what_is_no_number_is_unfit(cost):
    run = lb.Run(problem_of(cost))
    living = run.population
    assert living["fitness"].isna().tolist() == (living["x1"] < 1).tolist()
    assert living["fitness"].max() == run.metrics["best_fitness"]
    run.step(100)
    assert 1 <= run.metrics["best_cost"] < 1.1


def test_two_objectives_reach_the_known_hypervolume():
    problem = lb.Problem(lambda x: np.c_[x[:, 0], 1 - x[:, 0] + x[:, 1]], length=2, low=0, high=1, minimize=True,
                         reference=[1, 1])
    run = lb.Run(problem, algorithm="nsga2")
    run.step(60)
    assert 0.48 < run.metrics["hypervolume"] < 0.5
    assert run.front.shape == (run.metrics["front_size"], 2)


def test_a_selection_has_the_pressure_of_the_built_in_one_that_it_restates():
    def in_order(fitness, count, rng):
        return np.sort(best_of_three(fitness, count, rng))

    arms = {"own": {"selection": in_order}, "three": {"tournament_size": 3}, "two": {"tournament_size": 2}}
    medians = lb.compare("problems", arms, evaluations=1500, repeats=10).runs.groupby("arm").median(numeric_only=True)
    assert medians["mean_pressure"]["own"] == pytest.approx(medians["mean_pressure"]["three"], rel=0.06)
    assert medians["mean_pressure"]["own"] > 1.3 * medians["mean_pressure"]["two"]
    assert medians["best_fitness"]["own"] == pytest.approx(medians["best_fitness"]["three"], abs=2)


def test_a_selection_works_on_creatures_and_goes_on_from_a_saved_run(cli):
    whole = lb.Run("creatures", population=10, selection=best_of_three, diagnostics=True)
    whole.step(2)
    whole.save("half.json")
    whole.step(2)
    resumed = lb.Run("half.json", selection=best_of_three)
    resumed.step(2)
    assert resumed.hash == whole.hash
    assert whole.metrics["mean_pressure"] > 0
    # The file alone names the function, and that is not enough, although this process has it.
    with pytest.raises(ValueError, match="best_of_three is Python code"):
        lb.Run("half.json").step()
    assert json.loads(cli("run", "half.json", "--steps", 0))["step"] == 2
    assert "best_of_three is Python code" in cli("run", "half.json", "--steps", 1, status=2)


def test_a_selection_works_on_floys_and_a_failure_loses_no_step():
    faults = [KeyError()]

    def fragile(fitness, count, rng):
        if faults:
            raise faults.pop()
        return best_of_three(fitness, count, rng)

    run, sound, other = (lb.Run("floys-evolving", selection=each) for each in (fragile, best_of_three, "rank"))
    with pytest.raises(KeyError):
        run.until(evaluations=90)
    for each in (run, sound, other):
        each.until(evaluations=90)
    assert run.hash == sound.hash != other.hash


def test_an_algorithm_is_told_whole_batches_however_the_run_is_cut():
    told = []

    class Watched(Annealing):
        def tell(self, genomes, fitness):
            told.append(len(genomes))
            assert fitness.tolist() == (-sphere(genomes.clip(-5, 5))).tolist()
            super().tell(genomes, fitness)

    cut, whole = lb.Run(problem_of(), algorithm=Watched), lb.Run(problem_of(), algorithm=Annealing)
    for count, living in [(5, 5), (7, 7), (30, 12 + 6), (120, 12)]:
        cut.until(evaluations=count)
        assert len(cut.population) == living
    whole.until(evaluations=120)
    assert told == [12] * 10
    assert cut.population["fitness"].tolist() == whole.population["fitness"].tolist()
    cut.save("cut.json")
    with pytest.raises(ValueError, match="does not hold the state"):
        lb.Run("cut.json", problem=sphere, algorithm=Watched).step()


def asking(genomes):
    return type("Mine", (Annealing,), {"ask": lambda self: genomes})


@pytest.mark.parametrize("settings, words", [
    ({"problem": lambda x: sphere(x)[1:]}, r"lambda returned the shape \(99,\), but must .* \(100,\)"),
    ({"problem": lambda x: x}, "give a reference"),
    ({"problem": lambda x: None}, "returned None"),
    ({"selection": lambda f, count, rng: [0]}, r"the shape \(1,\)"),
    ({"selection": lambda f, count, rng: [100] * count}, "the place 100, which is out of range"),
    ({"selection": lambda f, count, rng: [-1] * count}, "the place -1"),
    ({"selection": lambda f, count, rng: rng.random(count)}, "values of type float64"),
    ({"selection": best_of_three, "sampling": "universal"}, "needs a weight"),
    ({"algorithm": asking(np.zeros((3, 4)))}, r"Mine returned the shape \(3, 4\)"),
    ({"algorithm": asking(np.zeros((0, 5)))}, r"the shape \(0, 5\)"),
    ({"algorithm": asking(np.full((3, 5), np.nan))}, "NaN"),
    ({"algorithm": type("Mine", (Annealing,), {"tunable": {"cooling": (0, 1, "log")}})}, r'tunable\["cooling"\]'),
    ({"algorithm": lambda problem, rng: None}, "must be a class with the methods ask and tell"),
    ({"algorithm": Annealing.__new__(Annealing)}, "not an instance"),
    ({"algorithm": Annealing, "own_settings": [1]}, "own_ranges must"),
])
def test_a_wrong_result_is_refused_by_name(settings, words):
    with pytest.raises(ValueError, match=words):
        lb.Run(problem_of(), **settings).step()


@pytest.mark.parametrize("changes, words", [
    ({"function": "x1^2"}, "needs a function"),
    ({"genes": "reel"}, "genes"),
    ({"low": 6}, "low is 6, but must be below high"),
    ({"high": [1, 2]}, "a length of 2, but there are 5 genes"),
    ({"reference": [1] * 4}, "two or three objectives"),
    ({"length": None}, "needs a length"),
    ({"optimum": float("nan")}, "optimum"),
])
def test_a_bad_problem_is_refused_where_it_is_written(changes, words):
    with pytest.raises(ValueError, match=words):
        problem_of(**changes)


def test_a_saved_run_goes_on_only_with_the_same_problem():
    whole = lb.Run(problem_of())
    whole.save("start.json")
    whole.step()
    for problem in (sphere, problem_of()):
        resumed = lb.Run("start.json", problem=problem)
        resumed.step()
        assert resumed.hash == whole.hash

    def edited(x):
        return -sphere(x)

    edited.__name__ = "sphere"
    with pytest.raises(ValueError, match="another version of sphere"):
        lb.Run("start.json", problem=edited)


def test_an_algorithm_needs_genes_that_are_numbers():
    with pytest.raises(ValueError, match="Annealing needs a genome that is a list of numbers"):
        lb.Run("creatures", algorithm=Annealing)


def test_an_exception_keeps_its_traceback_and_the_run_its_state():
    faults = []

    def fragile(x):
        if faults:
            raise faults.pop()
        return sphere(x)

    run, sound = lb.Run(problem_of(fragile), threads=1), lb.Run(problem_of())
    faults.append(KeyError("mine"))
    with pytest.raises(KeyError, match="mine") as caught:
        run.step()
    assert traceback.extract_tb(caught.tb)[-1].name == "fragile"
    run.step()
    sound.step()
    assert run.hash == sound.hash


def test_a_function_may_make_runs_of_its_own_but_not_use_the_one_that_calls_it():
    def inner_cost(x):
        return [lb.Run(problem_of(), population=4).metrics["best_cost"] for _ in x]

    outer = lb.Run(problem_of(inner_cost), population=4)
    outer.step()
    assert outer.metrics["best_cost"] == inner_cost([0])[0]
    outer.set(selection=lambda fitness, count, rng: outer.step())
    with pytest.raises(RuntimeError, match="within its own step"):
        outer.step()
