"""What released versions stored and dealt. tools/keep_release.py made it, once."""

import json
import lzma
import tarfile
from functools import cache
from pathlib import Path

RELEASES = sorted(
    path for path in (Path(__file__).parents[1] / "released").iterdir() if path.is_dir()
)


@cache
def saves_of(release, mode):
    """Each file's bytes, by its name."""
    with tarfile.open(release / f"saves-{mode}.tar.xz") as archive:
        return {each.name: archive.extractfile(each).read() for each in archive}


def deals_of(release):
    lines = lzma.decompress((release / "deals.jsonl.xz").read_bytes()).splitlines()
    return [json.loads(line) for line in lines]


def formats_of(release):
    return json.loads(lzma.decompress((release / "formats.json.xz").read_bytes()))
