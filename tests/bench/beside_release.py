#!/usr/bin/env python3
"""Times two builds of lifebench-cli turn about, and checks that they agree: beside_release.py OLD NEW [ROUNDS]"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def scene(count, side):
    settings = [f"count={count}", f"width={side}", f"height={side}", "law=core", "boundary=wrap", "species=6",
                "radius=80"]
    return ["run", "particles"] + [word for setting in settings for word in ("--set", setting)]


SCENE = scene(100_000, 5013)
MILLION = scene(1_000_000, 15_853)
BODIES = str(Path(__file__).resolve().parent.parent / "data/creatures/random-100.json")
WORK = {
    "the scene, one thread": SCENE + ["--steps", "40", "--timing", "--threads", "1"],
    "the scene, two threads": SCENE + ["--steps", "40", "--timing", "--threads", "2"],
    "a million, one thread": MILLION + ["--steps", "20", "--timing", "--threads", "1"],
    "a million, two threads": MILLION + ["--steps", "20", "--timing", "--threads", "2"],
    "saving a million": MILLION + ["--steps", "2", "--save", "million.json"],
    "opening it": ["run", "million.json", "--steps", "0"],
    "20 generations, one thread": ["run", BODIES, "--steps", "20", "--timing", "--threads", "1"],
    "20 generations, two threads": ["run", BODIES, "--steps", "20", "--timing", "--threads", "2"],
}
# A file of version 1 means the same to every build, whatever its defaults.
STUDY = {"format": "lifebench", "version": 1, "kind": "experiment", "model": "creatures", "evaluations": 5100,
         "repeats": 30, "vary": [{"key": "selection", "values": ["top_half", "tournament"]}]}
EXPERIMENT = "experiment study.json --out study"


def run(program, arguments, folder):
    """Returns the seconds, the peak memory in MB, and what must be the same for both builds."""
    start = time.perf_counter()
    child = subprocess.Popen([program, *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{program} {' '.join(arguments)} failed")
    seconds = time.perf_counter() - start
    megabytes = usage.ru_maxrss * 1024 / 1e6
    if arguments[0] == "experiment":
        return seconds, megabytes, (Path(folder) / "study/runs.csv").read_bytes()
    printed = json.loads(output)
    # The hash of creatures covers the layout of their saved state, which differs between releases.
    result = printed["metrics" if printed["model"] == "creatures" else "hash"]
    return printed.get("seconds", seconds), megabytes, result


def compare(title, builds, arguments, rounds):
    turns = [[run(program, arguments, folder) for program, folder in builds] for _ in range(rounds)]
    if any(old[2] != new[2] for old, new in turns):
        sys.exit(f"{title}: the results differ")
    old, new = ([statistics.median(turn[side][part] for turn in turns) for part in (0, 1)] for side in (0, 1))
    print(f"{title}: {old[0]:.3f} s and {old[1]:.0f} MB before, {new[0]:.3f} s and {new[1]:.0f} MB now, "
          f"{old[0] / new[0]:.2f} times as fast", flush=True)


def main():
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
        builds = list(zip(map(os.path.abspath, sys.argv[1:3]), (old, new)))
        for title, arguments in WORK.items():
            compare(title, builds, arguments, int(sys.argv[3]) if len(sys.argv) == 4 else 5)
        print(f"the saved file: {os.path.getsize(new + '/million.json') / 1e6:.1f} MB")
        for folder in (old, new):
            Path(folder, "study.json").write_text(json.dumps(STUDY))
        compare("30 repeats of top_half against tournament", builds, EXPERIMENT.split(), 1)


main()
