"""A function's digest changes with all that its results depend on, and with nothing else."""
import importlib
import subprocess
import sys
from pathlib import Path

import pytest
from lifebench._digest import digest

PRELUDE = "import functools, threading, numpy as np, pandas as pd\n"


def function_in(source):
    names = {"__name__": "__main__"}
    exec(PRELUDE + source, names)
    return names["f"]


@pytest.mark.parametrize("source", [
    "f = lambda x: x + VALUE",
    "f = lambda x: [each + VALUE for each in x]",
    "def f(x, shift=VALUE): return x + shift",
    "shift = VALUE\ndef f(x): return x + shift",
    "data = np.zeros(5000); data[2500] = VALUE\ndef f(x): return x @ data",
    "data = pd.DataFrame({'y': [0, VALUE]})\ndef f(x): return x @ data.y",
    "data = {'shift': [{VALUE}]}\ndef f(x): return np.add(x, data['shift'])",
    "def helper(x): return f(x) + VALUE\ndef f(x): return helper(x)",
    "def shifted(by): return lambda x: x + by\nf = shifted(VALUE)",
    "f = functools.partial(np.add, VALUE)",
    "f = np.vectorize(lambda x: x + VALUE)",
    "@functools.lru_cache\ndef helper(): return VALUE\ndef f(x): return x + helper()",
    "class F:\n def __init__(s, by): s.by = by\n def __call__(s, x): return x + s.by\nf = F(VALUE)",
    "class F:\n def __init__(s, by): s.by = by\n def cost(s, x): return x + s.by\nf = F(VALUE).cost",
    "class Base:\n @staticmethod\n def ask(): return VALUE\nclass f(Base): pass",
    "class f:\n step = VALUE\n def tell(s): s.step /= 2",
    "step = VALUE\nclass f:\n def __init__(s): s.step = step",
    "shift = VALUE\ndef f(x, place): x[place] = shift",
    "class Model:\n def update(s, x): return VALUE\nmodel = Model()\ndef f(x): return model.update(x)",
    "data = pd.Series([VALUE])\ndef f(x): return data.add(x)",
])
def test_an_edit_changes_it(source):
    first, again, second = (digest(function_in(source.replace("VALUE", value))) for value in ("1", "1", "2"))
    assert first == again != second


@pytest.mark.parametrize("source", ["import helpers\nf = lambda x: helpers.cost(x)",
                                    "def f(x):\n import helpers\n return helpers.cost(x)",
                                    "def f(x):\n from helpers import cost\n return cost(x)"])
def test_an_edit_of_a_helper_in_a_module_of_the_user_changes_it(monkeypatch, tmp_path, source):
    monkeypatch.syspath_prepend(tmp_path)

    def digest_with(cost):
        Path("helpers.py").write_text(f"def cost(x): return {cost}")
        importlib.invalidate_caches()
        try:
            return digest(function_in(source))
        finally:
            del sys.modules["helpers"]

    assert digest_with("x") == digest_with("x") != digest_with("-x")


def test_comments_and_layout_do_not():
    assert digest(function_in("def f(x): return x+1")) == digest(function_in("\n\ndef f(x):\n  # Add.\n  return x + 1"))


@pytest.mark.parametrize("source", [
    "calls = 0\ndef f(x):\n global calls\n calls += 1",
    "calls = []\ndef f(x): calls.append(x)",
    "calls = {'n': 0}\ndef f(x): calls['n'] += 1",
    "cache = {}\ndef f(x): cache[x] = 1",
    "rng, lock = np.random.default_rng(), threading.Lock()\ndef f(x): return rng.random(), lock",
    "class F:\n def __init__(s): s.calls = 0\n def __call__(s, x): s.calls += 1\nf = F()",
])
def test_use_does_not(source):
    function = function_in(source)
    before = digest(function)
    function(1)
    assert digest(function) == before


def test_another_process_gets_the_same():
    source = "names = {'a', 'b', 'c', 'd'}\nf = lambda x: x in {'e', 'f', 'g'} or np.isin(x, names)"
    script = f"{PRELUDE}{source}\nfrom lifebench._digest import digest\nprint(digest(f))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == digest(function_in(source))
