"""What the modules of `scenes` import, even for types or inside a function."""

import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import scenes

ROOT = Path(scenes.__file__).parent.parent
# A pattern, as parsing every file would take a second.
IMPORT = re.compile(r"^ *(?:from (scenes[\w.]*) import (\([^)]*\)|.*)|import (scenes[\w.]*))", re.M)


def imported_by(path):
    found = set()
    for package, names, module in IMPORT.findall(path.read_text(encoding="utf-8")):
        found.add(package or module)
        found.update(f"{package}.{name}" for name in re.findall(r"\w+", names))
    return found


def test_scenes_import_each_other_in_no_circle():
    graph = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): imported_by(path)
        for path in ROOT.glob("scenes/**/*.py")
    }
    order = list(TopologicalSorter(graph).static_order())  # CycleError names a circle
    assert order.index("scenes.navigator") < order.index("scenes.title") < order.index("scenes.app")


@pytest.mark.slow
def test_the_title_screen_opens_without_the_rules_pydantic_or_the_server():
    script = """
import sys
from scenes.app import App
app = App()
app.show_title()
app.stage.frame([], 0)
heavy = {"game.rules", "pydantic", "tenacity", "game.phones", "aiohttp", "segno"}
assert not heavy & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
