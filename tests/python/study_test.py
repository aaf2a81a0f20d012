"""compare and open_study, in one process."""
import json
from functools import partial
from pathlib import Path

import lifebench as lb
import numpy as np
import pandas as pd
import pytest
from examples import Annealing, best_of_three, files_in, problem_of, sphere

ARMS = {"rank": {"selection": "rank"}, "mine": {"selection": best_of_three}, "theirs": {"algorithm": Annealing}}
SMALL = {"evaluations": 400, "repeats": 8}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("study")
    lb.compare(problem_of(name="Mine"), ARMS, out=path, **SMALL)
    return path


def test_a_study_has_the_bytes_of_the_command_line(cli):
    arms = {"rank": {"selection": "rank"}, "roulette": {"selection": "roulette"}}
    study = lb.compare("problems", arms, seed=1, length=30, out="ours", **SMALL)
    printed = cli("experiment", "problems", "--vary", "selection=rank,roulette", "--set", "length=30", "--seed", 1,
                  "--evaluations", 400, "--repeats", 8, "--out", "theirs")
    for name in ("runs", "series", "tests"):
        assert files_in("ours")[f"{name}.csv"] == files_in("theirs")[f"{name}.csv"]
        pd.testing.assert_frame_equal(getattr(study, name), pd.read_csv(f"theirs/{name}.csv"))
    assert study.verdict == json.loads(Path("theirs/verdict.json").read_text())
    assert str(study).strip() == printed.strip()


def test_the_command_line_does_all_with_its_folder_but_new_runs(cli, folder):
    before = files_in(folder)
    cli("analyze", folder, "--out", "analysis", "--control", "rank", "--metric", "best_fitness")
    study = lb.open_study(folder, control="rank", metric="best_fitness")
    pd.testing.assert_frame_equal(study.summary, pd.read_csv("analysis/summary.csv"))
    pd.testing.assert_frame_equal(study.tests, pd.read_csv("analysis/tests.csv"))
    assert "is Python code" in cli("experiment", folder, "--out", "elsewhere", status=2)
    assert files_in(folder) == before
    assert all(name in before["experiment.json"] for name in (b"Mine", b"sphere", b"best_of_three", b"Annealing"))
    assert not any(b"argmax" in content for content in before.values())


def test_a_study_repeats_exactly_and_is_paired(folder):
    again = lb.compare(problem_of(name="Mine"), ARMS, **SMALL)
    again.save("again")
    assert files_in("again")["journal.txt"] == files_in(folder)["journal.txt"]
    assert again.runs.groupby("repeat")["seed"].nunique().eq(1).all()
    assert again.runs["best_cost"].nunique() == 24
    assert [sphere(np.array([each["genes"]]))[0] for each in again.champions] == again.runs["best_cost"].tolist()


def test_equal_methods_are_not_told_apart_and_a_control_is():
    arms = {"own": {"selection": best_of_three}, "built-in": {"tournament_size": 3},
            "blind": {"selection": lambda fitness, count, rng: rng.integers(len(fitness), size=count)}}
    panel = lb.compare("problems", arms, evaluations=1000, repeats=10).verdict["panels"][0]
    assert sorted(panel["winners"]) == ["built-in", "own"]


def test_finished_runs_outlive_an_exception():
    calls, fault_at = [0], [14]

    def cost(x):
        calls[0] += 1
        if calls[0] == fault_at[0]:
            raise ZeroDivisionError
        return sphere(x)

    with pytest.raises(ZeroDivisionError):
        lb.compare(problem_of(cost), evaluations=200, repeats=8, out="study")  # Three calls for each run.
    assert len(pd.read_csv("study/runs.csv")) == len(lb.open_study("study").runs) == 4
    resumed = lb.compare(problem_of(cost), evaluations=200, repeats=8, out="study")
    assert calls[0] == 14 + 4 * 3
    pd.testing.assert_frame_equal(resumed.runs, lb.compare(problem_of(), evaluations=200, repeats=8).runs)


@pytest.mark.parametrize("extend", [False, True])
def test_a_folder_refuses_a_function_that_was_edited(folder, extend):
    def best_of_three(fitness, count, rng):
        return rng.integers(3, size=count)

    before = files_in(folder)
    with pytest.raises(ValueError, match="another version of best_of_three"):
        lb.compare(problem_of(), {**ARMS, "mine": {"selection": best_of_three}}, out=folder, extend=extend, **SMALL)
    assert files_in(folder) == before


def test_an_extension_makes_only_the_missing_runs():
    rows = []

    def cost(x):
        rows.append(len(x))
        return sphere(x)

    lb.compare(problem_of(cost), {"rank": ARMS["rank"]}, out="study", **SMALL)
    assert len(lb.compare(problem_of(cost), ARMS, out="study", extend=True, **SMALL).runs) == 24
    assert sum(rows) == 24 * 400


@pytest.mark.filterwarnings("error::UserWarning")
def test_several_problems_are_panels():
    problems = {"a cost": problem_of(lambda x: sphere(x) + 1000, low=[-1, -2, -3], length=None, optimum=None),
                "bits": lb.Problem(lambda x: x.sum(axis=1), genes="bits", length=40), "built-in": "problems-trap"}
    arms = {"mine": ARMS["mine"], "blind": {"selection": "random_search"}}
    study = lb.compare(problems, arms, out="study", **SMALL)
    assert [panel["name"] for panel in study.verdict["panels"]] == list(problems)
    assert set(study.tests["panel"]) == set(study.summary["panel"]) == set(problems)
    assert [axes.get_title() for axes in lb.open_study("study").plot().axes] == list(problems)
    for name, problem in problems.items():
        alone = lb.compare(problem, arms, **SMALL).runs[["arm", "best_fitness"]]
        assert study.runs.query("panel == @name")[["arm", "best_fitness"]].values.tolist() == alone.values.tolist()
    with pytest.raises(ValueError, match='one model, and "b" is not'):
        lb.compare({"a": "problems", "b": "creatures"}, arms, **SMALL)
    with pytest.raises(ValueError, match='the panels differ in selection, .* the arm "plain"'):
        lb.compare({"a": "problems", "b": "problems-one-plus-one"}, {**arms, "plain": {}}, **SMALL)


def test_tuning_finds_the_settings_of_an_algorithm(cli):
    class ByAttribute(Annealing):
        tunable = {"rate": (0.5, 0.999)}
        rate = 0.999

        def __init__(self, problem, rng):
            super().__init__(problem, rng, self.rate)

    arms = {"keywords": {"algorithm": Annealing}, "attribute": {"algorithm": ByAttribute}}
    study = lb.compare(problem_of(), arms, tune=24, out="study", **SMALL)
    tuned = study.tuned.set_index("arm")
    assert tuned["cooling"]["keywords"] < 0.97 and tuned["rate"]["attribute"] < 0.97
    assert tuned["children"]["keywords"] in range(4, 41)
    assert (study.summary["median"] < lb.compare(problem_of(), arms, **SMALL).summary["median"] / 10).all()
    cli("analyze", "study", "--out", "analysis")
    assert json.loads(Path("analysis/verdict.json").read_text()) == study.verdict


def test_a_setting_that_an_arm_fixes_is_used_and_the_others_are_tuned():
    seen = set()

    class Watched(Annealing):
        def __init__(self, problem, rng, cooling=0.9, children=12):
            seen.add((cooling, children))
            super().__init__(problem, rng, cooling, children)

    arms = {"by name": {"algorithm": Watched, "children": 5}, "partial": {"algorithm": partial(Watched, children=6)}}
    tuned = lb.compare(problem_of(), arms, tune=8, **SMALL).tuned
    assert {children for _, children in seen} == {5, 6} and len(seen) > 4
    assert tuned["cooling"].notna().all() and "children" not in tuned


def test_champions_are_tested_on_another_function():
    study = lb.compare(problem_of(), ARMS, test={"problem": [lambda x: sphere(x - 1)]}, out="study", **SMALL)
    genes = np.array([each["genes"] for each in study.champions])
    assert lb.open_study("study").runs["test_score"].tolist() == sphere(genes - 1).tolist()


def test_more_runs_than_are_handed_out_at_once_are_all_made():
    runs = lb.compare(problem_of(), population=4, evaluations=4, repeats=2100).runs
    assert runs["repeat"].tolist() == list(range(2100))


def test_lexicase_is_not_passed_off_as_itself_where_it_has_no_cases():
    with pytest.warns(UserWarning, match="lexicase picks only among the best"):
        lb.compare(problem_of(), {"lexicase": {"selection": "lexicase"}}, **SMALL)


def test_names_stay_text():
    names = ["NA", "007", "=1+1", "<b>$x^$", "_a, \"b\""]
    study = lb.compare("problems", {name: {"mutation_rate": 1 + place} for place, name in enumerate(names)},
                       evaluations=200, repeats=12)
    assert study.summary["arm"].tolist() == study.runs["arm"].unique().tolist() == names
    assert "&lt;b&gt;$x^$" in study._repr_html_() and "<b>$" not in study._repr_html_()
    figure = study.plot()
    assert len(figure.axes[0].get_legend().texts) == 5
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_charts_show_the_numbers_of_the_tables(folder):
    study = lb.open_study(folder)
    axes, = study.plot("curve").axes
    assert [line.get_label() for line in axes.lines] == list(ARMS)
    assert [line.get_ydata()[-1] for line in axes.lines] == study.summary["median"].tolist()
    assert (axes.get_yscale(), axes.lines[0].get_xdata()[-1]) == ("log", 400)
    dots = [line.get_ydata() for line in study.plot("box").axes[0].lines if line.get_marker() == "."]
    assert [np.median(each) for each in dots] == pytest.approx(study.summary["median"].tolist())
    with pytest.raises(ValueError, match="the charts are"):
        study.plot("pie")


@pytest.mark.parametrize("changes, words", [
    ({"evaluations": None}, "give the budget"),
    ({"steps": 5}, "only one of"),
    ({"repeats": 0}, "repeats is 0"),
    ({"metric": "best_fitnes"}, "best_fitness"),
    ({"arms": {"a": {"selecton": "rank"}}}, 'arm "a".*selection'),
    ({"arms": {"a": "rank"}}, "must be a dict"),
    ({"arms": ["rank"]}, "must be a dict"),
    ({"executor": "dask"}, "get_executor"),
    ({"test": {"problem": "trapp"}}, '"trapp"'),
])
def test_a_bad_design_is_refused_before_a_folder_is_made(changes, words):
    with pytest.raises(ValueError, match=words):
        lb.compare("problems", out="study", **{**SMALL, **changes})
    assert not Path("study").exists()
