#!/usr/bin/env python3
"""Times two builds turn about: beside_release.py OLD/bin NEW/bin [ROUNDS [WORD]]. A word picks some rows."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple


class Work(NamedTuple):
    command: str
    setup: str = ""  # Not timed.
    keeps_its_bits: bool = False  # Both builds must print the same hash.


class Turn(NamedTuple):
    seconds: float
    megabytes: float
    hash: str


def particles(count: int, side: int) -> str:
    settings = f"count={count} width={side} height={side} law=core boundary=wrap species=6 radius=80"
    return "lifebench-cli run particles" + "".join(f" --set {each}" for each in settings.split())


MILLION = particles(1_000_000, 15_853)
GENERATION = "lifebench-cli run problems --set population=10000 --steps 1 --timing --threads 1"
WORK = {
    "a study of strict creatures": Work(
        "lifebench-cli experiment creatures-strict --vary selection=top_half,tournament --repeats 30 "
        "--evaluations 5100 --audit --out study"),
    "screening": Work("lifebench-cli screen cells --max-particles 800 --confirm-steps 2000 --out finds"),
    "a generation of lexicase": Work(GENERATION + " --set selection=lexicase"),
    "a generation of novelty": Work(GENERATION + " --set selection=novelty --set problem=rastrigin --set length=6"),
    "a film": Work(
        "lifebench --export-film tides.json tides.mp4 --pixels 1280x720 --steps 200",
        setup="lifebench-cli run tides --set count=50000 --set width=3200 --set height=1800 --steps 0 "
              "--save tides.json"),
    "100,000 particles": Work(particles(100_000, 5013) + " --steps 40 --timing --threads 1", keeps_its_bits=True),
    "a million particles": Work(MILLION + " --steps 20 --timing", keeps_its_bits=True),
    "saving a million": Work(MILLION + " --steps 2 --save million.json", keeps_its_bits=True),
    "opening a million": Work("lifebench-cli run million.json --steps 0", MILLION + " --steps 2 --save million.json",
                              keeps_its_bits=True),
}


def run(programs: Path, command: str, folder: str) -> Turn:
    program, *arguments = command.split()
    start = time.perf_counter()
    child = subprocess.Popen([str(programs / program), *arguments], cwd=folder, stdout=subprocess.PIPE,
                             stderr=subprocess.DEVNULL)
    output = child.stdout.read() if child.stdout else b""
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{programs}/{command} failed")
    seconds = time.perf_counter() - start
    printed = json.loads(output) if arguments[0] == "run" else {}
    return Turn(printed.get("seconds", seconds), usage.ru_maxrss * 1024 / 1e6, printed.get("hash", ""))


def turn_at(work: Work, programs: Path) -> Turn:
    with tempfile.TemporaryDirectory() as folder:
        if work.setup:
            run(programs, work.setup, folder)
        return run(programs, work.command, folder)


def compare(title: str, work: Work, builds: list[Path], rounds: int) -> None:
    pairs = [[turn_at(work, programs) for programs in builds] for _ in range(rounds)]
    if work.keeps_its_bits and any(old.hash != new.hash for old, new in pairs):
        sys.exit(f"{title}: the results differ")
    before, now = (f"{statistics.median(turn.seconds for turn in side):.3f} s and "
                   f"{max(turn.megabytes for turn in side):.0f} MB" for side in zip(*pairs))
    shares = ", ".join(f"{new.seconds / old.seconds:.3f}" for old, new in pairs)
    print(f"{title}: {before} before, {now} now; shares of the time: {shares}", flush=True)


def main() -> None:
    if not 3 <= len(sys.argv) <= 5:
        sys.exit(__doc__)
    builds = [Path(each).resolve() for each in sys.argv[1:3]]
    for title, work in WORK.items():
        if "".join(sys.argv[4:]) in title:
            compare(title, work, builds, int(sys.argv[3]) if len(sys.argv) > 3 else 3)


main()
