"""Run and evaluate give what the command line gives."""
import ast
import io
import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import lifebench as lb
import numpy as np
import pandas as pd
import pytest
from examples import BODIES, problem_of


@pytest.mark.parametrize("preset, key, value", [("chase", "friction", 0.875), ("floys", "count", 30),
                                                ("creatures", "population", 8), ("problems", "mutation_rate", 1.234),
                                                ("problems-zdt1", "population", 20), ("problems-tsp", "length", 12),
                                                ("problems-valley", "cma_step", 0.25),
                                                ("ecosystem-tidepool", "mutation_rate", 0.25)])
def test_a_run_equals_that_of_the_command_line(cli, preset, key, value):
    printed = json.loads(cli("run", preset, "--seed", 7, "--set", f"{key}={value}", "--steps", 10,
                             "--metrics", "history.csv", "--state-out", "population.csv"))
    run = lb.Run(preset, seed=7, **{key: value})
    run.step(9)
    run.step()
    assert (run.hash, run.steps, run.parameters[key]) == (printed["hash"], 10, value)
    assert {name: each if np.isfinite(each) else None for name, each in run.metrics.items()} == printed["metrics"]
    pd.testing.assert_frame_equal(run.history, pd.read_csv("history.csv"), check_dtype=False)
    pd.testing.assert_frame_equal(run.population, pd.read_csv("population.csv"), check_dtype=False)


def test_an_edit_is_logged_and_replays(cli):
    run, untouched = lb.Run("chase"), lb.Run("chase")
    run.step(5)
    rules = np.float32(run.parameters["rules"]).T
    run.set(rules=rules)
    run.step(5)
    untouched.step(10)
    run.save("edited.json")
    assert run.parameters["rules"] == rules.tolist()
    assert json.loads(cli("run", "edited.json", "--replay"))["hash"] == lb.Run("edited.json").hash == run.hash
    assert run.hash != untouched.hash


def test_tables_are_copies():
    run = lb.Run("problems")
    table = run.population
    table.loc[0, "fitness"] = 0
    assert run.population["fitness"].min() > 0


def test_until_ends_on_the_count_or_the_target(cli):
    run = lb.Run("problems")
    run.until(evaluations=1234)
    assert run.metrics["evaluations"] == 1234
    assert run.hash == json.loads(cli("run", "problems", "--evaluations", 1234))["hash"]
    run.until(target=90)
    assert run.history["best_fitness"].iloc[-2] < 90 <= run.best["fitness"]


@pytest.mark.parametrize("key, value", [("fricton", 1), ("friction", 7), ("boundary", "wal"), ("rules", [[1], []])])
def test_bad_settings_get_the_message_of_the_command_line(cli, key, value):
    with pytest.raises(ValueError) as refusal:
        lb.Run("chase", **{key: value})
    assert str(refusal.value) in cli("run", "chase", "--steps", 1, "--set", f"{key}={value}", status=2)


@pytest.mark.parametrize("act, words", [
    (lambda run: run.step(-1), "steps is -1"),
    (lambda run: run.step(1.5), "steps is 1.5"),
    (lambda run: run.until(), "at least one"),
    (lambda run: run.until(evaluations=5), "does not cover"),
    (lambda run: run.set(length=3), "length cannot change"),
    (lambda run: run.set(mutation_rate=float("nan")), "mutation_rate"),
    (lambda run: run.set(mutation_rate=print), "cannot be the value"),
    (lambda run: lb.Run("chse"), 'nearest built-in is "chase"'),
    (lambda run: lb.Run("chase", seed=-1), "seed is -1"),
])
def test_bad_input_is_refused_and_changes_nothing(act, words):
    run = lb.Run("problems")
    before = run.hash, run.parameters
    with pytest.raises(ValueError, match=words):
        act(run)
    assert (run.hash, run.parameters) == before


def test_an_idle_setting_is_a_warning():
    with pytest.warns(UserWarning, match="temperature has no effect"):
        lb.Run("problems", temperature=2)


def test_evaluate_takes_a_file_or_dicts(cli):
    expected = pd.read_csv(io.StringIO(cli("evaluate", BODIES, "--set", "environment=ice")))
    pd.testing.assert_frame_equal(lb.evaluate(BODIES, environment="ice"), expected)
    run = lb.Run("creatures", population=20)
    audited = lb.evaluate(run.genomes, audit=True)
    assert audited["index"].tolist() == list(range(20))
    assert audited["distance"].tolist() == sorted(run.population["distance"], reverse=True)
    with pytest.raises(ValueError, match="body 1"):
        lb.evaluate([run.genomes[0], {"period": 1}])
    with pytest.raises(ValueError, match="no genomes"):
        lb.evaluate([])


@pytest.mark.parametrize("work", [lambda: lb.Run("problems").step(10**12),
                                  lambda: lb.Run(problem_of()).step(10**12),
                                  lambda: lb.compare("problems", steps=10**12)])
def test_ctrl_c_stops_endless_work(work):
    """The signal comes from a thread, which also shows that the interpreter's lock is free."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
            work()
    finally:
        signal.signal(signal.SIGINT, before)
    lb.Run("problems").step()


def test_threads_that_share_a_run_take_turns():
    shared, alone = lb.Run("problems"), lb.Run("problems")
    threads = [threading.Thread(target=shared.step, args=[100]) for _ in range(3)]
    for thread in threads:
        thread.start()
    alone.step(300)
    for thread in threads:
        thread.join()
    assert shared.hash == alone.hash


def test_it_needs_no_display_and_leaves_the_application_to_pyqt():
    pytest.importorskip("PyQt6")
    script = """if True:
        import lifebench as lb
        from PyQt6.QtCore import QCoreApplication
        before = lb.Run("chase").hash
        assert QCoreApplication.instance() is None
        application = QCoreApplication([])
        assert lb.Run("chase").hash == before"""
    subprocess.run([sys.executable, "-c", script], check=True, env={**os.environ, "DISPLAY": "", "WAYLAND_DISPLAY": ""})


def test_the_stubs_declare_what_is_compiled():
    def public(names):
        return {name for name in names if not name.startswith("_")}

    def declared_in(node):
        return {each.target.id if isinstance(each, ast.AnnAssign) else each.name: each
                for each in node.body if isinstance(each, (ast.AnnAssign, ast.ClassDef, ast.FunctionDef))}

    declared = declared_in(ast.parse(Path(lb.__path__[0], "_core.pyi").read_text()))
    assert set(declared) == public(dir(lb._core))
    for name, node in declared.items():
        if isinstance(node, ast.ClassDef):
            assert public(declared_in(node)) == public(vars(getattr(lb._core, name)))
