"""The code behind the files in tests/data/version-*/python. They hold its digests, so it must not change."""
from pathlib import Path

import lifebench as lb


def bowl(x):
    return x[:, 0] * x[:, 0] + x[:, 1] * x[:, 1]


def the_best(fitness, count, rng):
    return [int(fitness.argmax())] * count


class Shrinking:
    tunable = {"factor": (0.1, 0.9)}

    def __init__(self, problem, rng, factor=0.5):
        self.factor = factor
        self.size = 1.0

    def ask(self):
        return [[self.size, -self.size], [self.size, 0.5]]

    def tell(self, genomes, fitness):
        self.size *= self.factor


def problem():
    return lb.Problem(bowl, genes="real", length=2, low=-2, high=2, minimize=True, optimum=0, name="Bowl")


def study(out):
    arms = {"best": {"population": 4, "selection": the_best}, "shrinking": {"algorithm": Shrinking}}
    return lb.compare(problem(), arms, evaluations=12, repeats=2, seed=7, out=out, progress=False)


def run():
    return lb.Run(problem(), seed=7, population=4, selection=the_best)


def write(folder):
    study(Path(folder, "study"))
    begun = run()
    begun.step(2)
    begun.save(Path(folder, "run.json"))
