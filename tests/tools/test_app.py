"""What the stand-alone app is built from."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

from game import font_files
from game.phones import site
from game.resources import ASSETS
from tools import licences

ROOT = Path(__file__).parents[2]


def test_every_font_package_is_pinned_exactly():
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pinned = {each.split("==")[0] for each in recipe["project"]["dependencies"] if "==" in each}
    assert pinned >= {"fontpkg", *(package.replace("_", "-") for package in font_files.PACKAGES)}


def test_every_file_that_a_phone_may_fetch_is_installed():
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = recipe["tool"]["setuptools"]["package-data"]["game.assets"]
    installed = {path for pattern in patterns for path in ASSETS.glob(pattern)}
    served = {path for path in site.public_files().values() if path.is_relative_to(ASSETS)}
    assert site.PAGE in served
    assert served <= installed


def test_the_licences_of_python_pygame_sdl_the_fonts_and_the_server_are_gathered(tmp_path):
    licences.gather(map(distribution, ["pygame-ce", "fontpkg-cinzel", "aiohttp"]), tmp_path)

    def text(pattern):
        return " ".join(file.read_text(encoding="utf-8") for file in tmp_path.glob(pattern))

    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text("python/*")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text("pygame-ce/*")
    assert "SIL OPEN FONT LICENSE" in text("fontpkg-cinzel/*")
    assert "Apache License" in text("aiohttp/*")
    assert "Fedor Indutny" in text("aiohttp/*llhttp*")
    assert "Sam Lantinga" in text("README.txt")
