"""The results of a comparison, with the core's statistics."""
import json
import math
import os
from html import escape
from itertools import groupby
from typing import TYPE_CHECKING, Any

import pandas as pd

from . import _core
from ._requests import Path, read_csv, warn_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Study:
    """What `compare` and `open_study` return. It prints as its verdict.

    The tables have the columns of the folder's CSV files, and each is a copy. If the study was given several problems,
    `arm` still holds the name of the arm alone, and a column `panel` follows it.
    """

    def __init__(self, findings: _core.Findings) -> None:
        self._findings = findings

    @property
    def runs(self) -> pd.DataFrame:
        """A row for each run: its arm, repeat and seed, the settings that differ, and the final metrics."""
        return self._table("runs.csv", "arm")

    @property
    def series(self) -> pd.DataFrame:
        """The metrics of each run along its budget."""
        return self._table("series.csv", "arm")

    @property
    def summary(self) -> pd.DataFrame:
        """A row for each arm, with the median, the quartiles and the mean of the tested metric."""
        return self._table("summary.csv", "arm")

    @property
    def tests(self) -> pd.DataFrame:
        """A row for each pair of arms that was tested, with p, Holm's p and the effect size."""
        return self._table("tests.csv", "a", "b")

    @property
    def tuned(self) -> pd.DataFrame:
        """A row for each arm, with the settings that tuning chose. It is empty if nothing was tuned."""
        return self._table("tuned.csv", "arm")

    @property
    def verdict(self) -> dict[str, Any]:
        """What may be claimed, as verdict.json holds it."""
        return dict(json.loads(self._findings.file("verdict.json")))

    @property
    def champions(self) -> list[dict[str, Any]]:
        """The best genome of each run that has one, in the order of `runs`."""
        return list(json.loads(self._findings.file("champions.json") or "{}").get("genomes", []))

    def plot(self, chart: str = "curve", *, metric: str | None = None) -> "Figure":
        """Returns a matplotlib figure, with a pair of axes for each panel. It needs no display.

        Args:
            chart: "curve" has each arm's median and quartiles along the evaluations, if the world counts any, and
                "steps" along the steps. "box" has the values that were tested.
            metric: For a curve, another metric than the tested one.
        """
        from ._charts import figure_of  # matplotlib takes as long to import as all the rest.
        return figure_of(self._findings, chart, metric or "")

    def save(self, folder: Path) -> None:
        """Writes a folder that Compare, the command line and `open_study` open."""
        self._findings.save(os.fspath(folder))

    def __repr__(self) -> str:
        return self._findings.verdict_text()

    def _repr_html_(self) -> str:
        caption, header, rows, notes = self._findings.verdict_table()
        lines = ["<table>", html_row([(title, True) for title in header[1:]], "th")]
        for (headline, _), panel in groupby(rows, key=lambda row: row[0]):
            lines.append(f'<tr><th colspan="{len(header) - 1}" style="text-align: left">{escape(headline)}</th></tr>')
            lines += [html_row(row[1:], "td") for row in panel]
        return "\n".join([*lines, "</table>", *(f"<p>{escape(text)}</p>" for text in [caption, *notes])])

    def _table(self, file: str, *arm_columns: str) -> pd.DataFrame:
        text = self._findings.file(file)
        if not text:
            return pd.DataFrame(columns=arm_columns)
        table = read_csv(text, arm_columns)
        if arms := self._findings.arms_in_panels():
            last = arm_columns[-1]
            panels = table[last].map({label: panel for label, _, panel in arms})
            table.insert(table.columns.get_loc(last) + 1, "panel", panels)
            names = {label: arm for label, arm, _ in arms}
            for column in arm_columns:
                table[column] = table[column].map(lambda label: names.get(label, label))
        return table


def html_row(cells: list[tuple[str, bool]], tag: str) -> str:
    texts = (f"<b>{escape(text)}</b>" if strong else escape(text) for text, strong in cells)
    return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"


def open_study(folder: Path, *, metric: str | None = None, target: float | None = None, time_to_target: bool = False,
               control: str | None = None, alpha: float = 0.05, per_step: bool = False) -> Study:
    """Opens the folder of a study, finished or not. It changes nothing, and runs no code.

    The other arguments ask a question of it, as the flags of `lifebench-cli analyze` do.

    Args:
        metric: Any metric of `runs`; the study's own by default.
        target: Counts the runs that reach this value, and the time that they take.
        time_to_target: Compares that time in place of the final value; with no target, the time to the optimum.
        control: Tests the other arms only against this one.
        alpha: The level of the tests.
        per_step: Judges runs at their ends, although the arms spend unequal evaluations.
    """
    if not 0 < alpha < 1:
        raise ValueError(f"alpha is {alpha}, but must be a number between 0 and 1")
    if target is not None and not math.isfinite(target):
        raise ValueError(f"target is {target}, but must be a finite number")
    findings, notices = _core.open_findings(os.fspath(folder), metric or "", target, time_to_target, control, alpha,
                                            per_step)
    warn_of(notices)
    return Study(findings)
