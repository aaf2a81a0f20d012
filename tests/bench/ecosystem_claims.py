#!/usr/bin/env python3
"""Measures the ecosystem's table in docs/evidence.md, and fails unless its claims hold. It takes a few minutes.

Usage: tests/bench/ecosystem_claims.py build/bin/lifebench-cli
"""
import json
import subprocess
import sys
import tempfile
from statistics import median

SEEDS = range(1, 11)


def cli(*arguments):
    return json.loads(subprocess.run([sys.argv[1], *map(str, arguments)], check=True, stdout=subprocess.PIPE).stdout)


def measure(seed, saved):
    usual = cli("run", "ecosystem", "--seed", seed, "--steps", 20000, "--save", saved)
    if usual["extinct"]:
        sys.exit(f"The world of seed {seed} died out.")
    duel = cli("duel", saved, saved, "--b-step", 4000, "--repeats", 5, "--seed", seed)
    rich = cli("run", "ecosystem", "--seed", seed, "--steps", 12000, "--set", "regrowth=0.02")
    keys = ("organisms", "generation", "mean_size", "mean_speed", "bite_share")
    return {
        **{key: usual["metrics"][key] for key in keys},
        "duel": duel["share"],
        "duel without mutation": duel["control"]["share"],
        **{f"rich {key}": rich["metrics"][key] for key in keys},
    }


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        worlds = [measure(seed, f"{folder}/{seed}.json") for seed in SEEDS]
    print(f"{'':24}{'least':>8}{'median':>8}{'most':>8}")
    for key in worlds[0]:
        values = [world[key] for world in worlds]
        print(f"{key:24}{min(values):8.2f}{median(values):8.2f}{max(values):8.2f}")

    def higher(first, second):
        """By chance, one side is higher in nine or ten pairs of ten about once in a hundred times."""
        count = sum(world[first] > world[second] for world in worlds)
        return f"{first} is above {second} in {count} of {len(worlds)} seeds", count >= 9

    claims = [
        ("the median share in a duel is at least 0.8", median(world["duel"] for world in worlds) >= 0.8),
        higher("duel", "duel without mutation"),
        higher("mean_size", "rich mean_size"),
        higher("rich bite_share", "bite_share"),
    ]
    for claim, holds in claims:
        print("holds:" if holds else "FAILS:", claim)
    sys.exit(0 if all(holds for _, holds in claims) else 1)


if __name__ == "__main__":
    main()
