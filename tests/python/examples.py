"""What users would write."""
from pathlib import Path

import lifebench as lb
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
BODIES = ROOT / "tests/data/creatures/random-100.json"


def sphere(x):
    return (x**2).sum(axis=1)


def problem_of(function=sphere, **changes):
    return lb.Problem(function, **{"length": 5, "low": -5, "high": 5, "minimize": True, "optimum": 0, **changes})


def best_of_three(fitness, count, rng):
    rivals = rng.integers(len(fitness), size=(count, 3))
    return rivals[np.arange(count), fitness[rivals].argmax(axis=1)]


class Annealing:
    tunable = {"cooling": (0.5, 0.999), "children": (4, 40, "log")}

    def __init__(self, problem, rng, cooling=0.999, children=12):
        self.rng, self.cooling, self.children = rng, cooling, children
        self.mean = rng.uniform(problem.low, problem.high)
        self.step = (problem.high - problem.low) / 5

    def ask(self):
        return self.rng.normal(self.mean, self.step, (self.children, len(self.mean)))

    def tell(self, genomes, fitness):
        self.mean = genomes[fitness.argmax()]
        self.step = self.step * self.cooling


def files_in(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}
