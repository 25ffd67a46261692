"""Writes how often each Illuminati wins, for the set-up to name the strong and the weak.

    python -m tools.measure_shares MODE --games 400 --jobs 2

Four `schemer` play the mode's usual length, with their Illuminati dealt at random.
"""

import argparse

import yaml

from game.content import measured, modes
from game.lab.intervals import Interval
from game.lab.simulation import simulate

FIRST_SEED = 3_500_000


def _wins(won: Interval) -> dict[str, float]:
    low, high = won.interval or (0, 1)
    return {"share": round(won.value, 3), "low": round(low, 3), "high": round(high, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=measured.PRESETS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    mode, games = arguments.mode, arguments.games
    setup = modes.set_up(mode, {"preset": measured.PRESETS[mode]["usual"]}, measured.SHARE_SEATS)
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    rivalry = simulate(setup, ["schemer"], seeds, arguments.jobs).rivalry
    assert rivalry is not None
    shares = [{"name": name, **_wins(won)} for name, won in rivalry.illuminati.items()]
    text = yaml.safe_dump({"illuminati": shares}, sort_keys=False, default_flow_style=None)
    command = f"# python -m tools.measure_shares {mode} --games {games}\n"
    measured.shares_file(mode).write_text(command + text, encoding="utf-8", newline="\n")
    print(rivalry)


if __name__ == "__main__":
    main()
