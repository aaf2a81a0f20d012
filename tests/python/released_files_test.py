"""What a release stored of a user's own code goes on in every later one."""
import shutil
import sys
from pathlib import Path

import lifebench as lb
import pytest
import stored_code

STORED = Path(__file__).parents[1] / "data/version-2/python"


def goes_on(action):
    """A digest covers compiled code, so under another Python than the one that made the files, they are refused."""
    if sys.version_info[:2] == (3, 11):
        return action()
    with pytest.raises(ValueError, match="python:"):
        action()


def test_a_study_opens_without_its_code():
    shutil.copytree(STORED / "study", "study")
    runs = lb.open_study("study").runs
    assert runs.loc[runs["arm"] == "shrinking", "best_cost"].tolist() == [2 / 32**2] * 2


def test_an_unfinished_study_goes_on_to_the_same_results():
    def finish():
        stored_code.study("study")
        assert Path("study/journal.txt").read_text().startswith(kept)
        assert Path("study/series.csv").read_bytes() == (STORED / "study/series.csv").read_bytes()

    shutil.copytree(STORED / "study", "study", ignore=shutil.ignore_patterns("*.csv"))
    kept = "".join(Path("study/journal.txt").read_text().splitlines(keepends=True)[:2])
    Path("study/journal.txt").write_text(kept)
    goes_on(finish)


def test_a_saved_run_goes_on_with_its_functions():
    def step():
        saved = lb.Run(STORED / "run.json", problem=stored_code.bowl, selection=stored_code.the_best)
        saved.step(3)
        fresh = stored_code.run()
        fresh.step(5)
        assert saved.hash == fresh.hash

    goes_on(step)
