"""Times the loading of packs of one and ten times our size: python tools/pack_benchmark.py"""

import contextlib
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import yaml

from game.content import pack_files, packs
from game.errors import BadInputError
from game.resources import DATA

REPEATS = 3


def write_pack(folder: Path, name: str, times: int, *, misspelt: bool) -> None:
    """Each file of cards so many times over, under new names."""
    for document in pack_files.read(DATA / "packs" / name):
        sections = [key for key in pack_files.CARD_SECTIONS if key in document.data]
        for number in range(times if sections else 1):
            data = dict(document.data)
            for key in sections:
                data[key] = [_copy(card, number, misspelt=misspelt) for card in data[key]]
            text = yaml.dump(data, Dumper=yaml.CSafeDumper)
            (folder / f"{number}-{Path(document.source).name}").write_text(text, encoding="utf-8")


def _copy(card: dict[str, Any], number: int, *, misspelt: bool) -> dict[str, Any]:
    if number:
        card = card | {"name": f"{card['name'][:55]} {number}x", "printed_name": ""}
    return card | {"emblem": f"{card['emblem']}-{number}x"} if misspelt else card


def seconds_to_load(name: str, times: int, *, misspelt: bool) -> float:
    with tempfile.TemporaryDirectory() as folder:
        write_pack(Path(folder), name, times, misspelt=misspelt)
        samples = []
        for _ in range(REPEATS):
            start = time.process_time()
            with contextlib.suppress(BadInputError) if misspelt else contextlib.nullcontext():
                packs.load_path(Path(folder))
            samples.append(time.process_time() - start)
    return statistics.median(samples)


def main() -> None:
    print("| Pack | Our size | Ten times | Ratio |\n| --- | --- | --- | --- |")
    for name in ("second", "inwo"):
        for misspelt in (False, True):
            one, ten = (seconds_to_load(name, times, misspelt=misspelt) for times in (1, 10))
            label = f"`{name}`, a mistake on every card" if misspelt else f"`{name}`"
            print(f"| {label} | {one * 1000:.0f} ms | {ten * 1000:.0f} ms | {ten / one:.1f} |")


if __name__ == "__main__":
    main()
