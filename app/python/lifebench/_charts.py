"""Draws a study with matplotlib. All numbers come from the core."""
import io
import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from . import _core

CHARTS = ("curve", "steps", "box")
MOST_COLUMNS = 3
COLORS = 10


class ShownFigure(Figure):
    """A notebook shows it even if pyplot, which would look for a display, was never imported."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png")
        return picture.getvalue()


def figure_of(findings: _core.Findings, chart: str, metric: str) -> Figure:
    if chart not in CHARTS:
        raise ValueError(f'there is no chart "{chart}"; the charts are: {", ".join(CHARTS)}')
    if chart == "box" and metric:
        raise ValueError("the boxes show the tested metric; to test another, give it to open_study")
    key, title, is_logarithmic = findings.metric_axis(metric, chart == "box")
    panels, groups = findings.names()
    columns = min(len(panels), MOST_COLUMNS)
    rows = math.ceil(len(panels) / columns)
    figure = ShownFigure(figsize=(2.4 + 4 * columns, 3.8 * rows), layout="constrained")
    for panel, name in enumerate(panels):
        axes = figure.add_subplot(rows, columns, panel + 1)
        arms = {panel * len(groups) + group: literal(label) for group, label in enumerate(groups)}
        if chart == "box":
            values = draw_boxes(axes, findings, arms)
        else:
            values = draw_curves(axes, findings, arms, key, "step" if chart == "steps" else findings.time_axis())
        axes.set(title=literal(name), ylabel=literal(title))
        axes.spines[["top", "right"]].set_visible(False)
        if is_logarithmic and any(value > 0 for value in values):
            least = min(value for value in values if value > 0)
            # An error of exactly 0 is the best result of all, and must not fall off the chart.
            axes.set_yscale(**{"value": "symlog", "linthresh": least} if min(values) <= 0 else {"value": "log"})
    if chart != "box":
        if not any(line.get_xydata().size for axes in figure.axes for line in axes.lines):
            raise ValueError(f'{key} has no curve in this study; try the chart "box", or another metric')
        lines = figure.axes[0].lines
        figure.axes[columns - 1].legend(lines, [literal(label) for label in groups], frameon=False, loc="upper left",
                                        bbox_to_anchor=(1, 1))
    return figure


def literal(text: str) -> str:
    """matplotlib reads $...$ as mathematics, and leaves a name that starts with _ out of a legend."""
    return " " * text.startswith("_") + text.replace("$", r"\$")


def draw_curves(axes: Axes, findings: _core.Findings, arms: dict[int, str], metric: str, axis: str) -> list[float]:
    values = []
    for place, (arm, label) in enumerate(arms.items()):
        x, lower, median, upper = findings.band(arm, metric, axis).T
        style = ("-", "--", ":", "-.")[place // COLORS % 4]
        axes.plot(x, median, style, color=f"C{place}", label=label)
        axes.fill_between(x, lower, upper, color=f"C{place}", alpha=0.2, linewidth=0)
        values += lower.tolist()
    axes.set_xlabel("Evaluations" if axis == "evaluations" else "Step")
    return values


def draw_boxes(axes: Axes, findings: _core.Findings, arms: dict[int, str]) -> list[float]:
    values, labels = [], []
    for place, (arm, label) in enumerate(arms.items()):
        finals = findings.finals(arm)
        finite = finals[np.isfinite(finals)]
        never = int(np.isinf(finals).sum())
        # A box of only those runs that got there would flatter the arm.
        if never > 0:
            label += f"\n({never} of {len(finals)} never)"
        elif len(finite) > 0:
            axes.boxplot(finite, positions=[place], widths=0.6, showfliers=False, medianprops={"color": "black"})
        axes.plot(place + np.linspace(-0.2, 0.2, len(finite)), finite, ".", color=f"C{place}", alpha=0.7)
        values += finite.tolist()
        labels.append(label)
    axes.set_xticks(range(len(labels)), labels, **{"rotation": 30, "ha": "right"} if len(labels) > 4 else {})
    axes.set_xlim(-0.6, len(labels) - 0.4)
    return values
