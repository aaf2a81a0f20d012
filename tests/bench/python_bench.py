"""Times the Python package beside the command line and DEAP, turn about.

python_bench.py LIFEBENCH_CLI [WORD]     runs the rows whose titles hold the word
"""
import array
import json
import random
import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import lifebench as lb
import numpy as np
from deap import algorithms, base, creator, tools

# Preset, settings and steps, for about half a second each.
WORLDS = [("particles", {"count": 20_000, "width": 2242, "height": 2242}, 300), ("creatures", {}, 40),
          ("problems", {}, 15_000)]
LENGTH, POPULATION, EVALUATIONS, REPEATS, REACH = 30, 100, 6000, 20, 5.12
TOURNAMENTS = (2, 4)


def timed(work, *arguments):
    """The seconds by the clock and of the processor, which other work on the machine disturbs less, and the result."""
    def now():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return np.array([time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime])

    start = now()
    result = work(*arguments)
    return now() - start, result


def new_run(preset, settings):
    return lb.Run(preset, threads=1, progress=False, **settings)


def steps_beside_the_command_line(program, preset, settings, steps):
    words = [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
    command = [program, "run", preset, *words, "--threads", "1", "--steps"]
    starting, _ = timed(subprocess.check_output, [*command, "0"])
    whole, printed = timed(subprocess.check_output, [*command, str(steps)])
    run = new_run(preset, settings)
    seconds, _ = timed(run.step, steps)
    assert run.hash == json.loads(printed)["hash"]
    return seconds, whole - starting


def two_runs_beside_one():
    preset, settings, steps = WORLDS[0]
    alone, *pair = (new_run(preset, settings) for _ in range(3))
    with ThreadPoolExecutor(2) as threads:
        together, _ = timed(lambda: list(threads.map(lambda run: run.step(steps), pair)))
    return together, timed(alone.step, steps)[0]


def rastrigin(x):
    """Of one genome, or of each row."""
    return (x**2 - 10 * np.cos(2 * np.pi * x) + 10).sum(axis=-1)


def our_study():
    problem = lb.Problem(rastrigin, length=LENGTH, low=-REACH, high=REACH, minimize=True)
    arms = {str(size): {"tournament_size": size} for size in TOURNAMENTS}
    study = lb.compare(problem, arms, evaluations=EVALUATIONS, repeats=REPEATS, survival="none", progress=False)
    return study.summary["median"].tolist()


def deap_run(size, genome_type):
    """With the same operators."""
    costs = []

    def evaluate(genome):
        costs.append(rastrigin(np.asarray(genome).clip(-REACH, REACH)))
        return (costs[-1],)

    toolbox = base.Toolbox()
    toolbox.register("evaluate", evaluate)
    toolbox.register("select", tools.selTournament, tournsize=size)
    toolbox.register("mate", tools.cxUniform, indpb=0.5)
    toolbox.register("mutate", tools.mutGaussian, mu=0, sigma=0.2 * REACH, indpb=1 / LENGTH)
    population = [genome_type(random.uniform(-REACH, REACH) for _ in range(LENGTH)) for _ in range(POPULATION)]
    algorithms.eaSimple(population, toolbox, cxpb=1, mutpb=1, ngen=EVALUATIONS // POPULATION - 1, verbose=False)
    assert len(costs) == EVALUATIONS
    return min(costs)


def deap_study(genome_type):
    return [np.median([deap_run(size, genome_type) for _ in range(REPEATS)]) for size in TOURNAMENTS]


def deap_beside_our_study(genome_type):
    theirs, their_costs = timed(deap_study, genome_type)
    ours, our_costs = timed(our_study)
    assert np.allclose(our_costs, their_costs, rtol=0.25), (our_costs, their_costs)
    return theirs, ours


def report(title, rounds, measure, *arguments):
    first, second = np.transpose([measure(*arguments) for _ in range(rounds)], (1, 2, 0))
    cells = (f"{np.median(a):7.3f} s /{np.median(b):7.3f} s = {np.median(a / b):5.2f}" for a, b in zip(first, second))
    print(f"{title:<38}", *cells, sep="    ", flush=True)


def main(program, word=""):
    creator.create("Cost", base.Fitness, weights=(-1.0,))
    # DEAP's manual shows both. An array is copied faster.
    creator.create("List", list, fitness=creator.Cost)
    creator.create("Array", array.array, typecode="d", fitness=creator.Cost)
    random.seed(1)
    rows = [(f"Run.step / lifebench-cli: {world[0]}", 21, steps_beside_the_command_line, program, *world)
            for world in WORLDS]
    rows += [("Two runs on two threads / one run", 9, two_runs_beside_one)]
    rows += [(f"A study in DEAP ({kind.__name__}) / here", 3, deap_beside_our_study, kind)
             for kind in (creator.List, creator.Array)]
    print(f"{'Medians':<42}{'By the clock':<32}Processor time")
    for row in rows:
        if word in row[0]:
            report(*row)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
