"""What the stand-alone app is built from."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

from game import font_files
from tools import licences

ROOT = Path(__file__).parents[2]


def test_every_font_package_is_pinned_exactly():
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = {each.split("==")[0] for each in recipe["project"]["dependencies"] if "==" in each}
    assert pinned >= {"fontpkg", *(package.replace("_", "-") for package in font_files.PACKAGES)}


def test_the_licences_of_python_pygame_sdl_and_the_fonts_are_gathered(tmp_path):
    licences.gather(map(distribution, ["pygame-ce", "fontpkg-cinzel"]), tmp_path)

    def text(pattern):
        return " ".join(file.read_text(encoding="utf-8") for file in tmp_path.glob(pattern))

    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text("python/*")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text("pygame-ce/*")
    assert "SIL OPEN FONT LICENSE" in text("fontpkg-cinzel/*")
    assert "Sam Lantinga" in text("README.txt")
