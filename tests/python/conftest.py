"""The tests import the package from a build folder, and compare it with the command line that was built beside it."""
import os
import shutil
import subprocess
from pathlib import Path

# The tests' matrices are tiny, and the idle threads of a BLAS would spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import lifebench as lb  # noqa: E402
import pytest  # noqa: E402


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def cli():
    """Runs lifebench-cli, and returns its output; or, with another status than 0, its messages."""
    program = shutil.which("lifebench-cli", path=Path(lb.__file__).parents[2] / "bin") or shutil.which("lifebench-cli")

    def run(*words, status=0):
        done = subprocess.run([program, *map(str, words)], capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stdout if status == 0 else done.stderr

    return run
