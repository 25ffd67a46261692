"""Builds a stand-alone app for this system, in dist/. It needs nothing but Python.

The project is installed afresh into an environment of its own, so that the app holds only what
the game needs.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAME = "hidden-hand"
_SOURCES = ("game", "scenes", "data", "assets")
_DRAW_ICON = """
import sys, pygame
from game.ui import theme, tokens
pygame.display.init()
pygame.display.set_mode((1, 1))
icon = tokens.badge(512, "emblems/hidden-hand", theme.FELT, theme.GOLD, theme.GILT)
pygame.image.save(icon, sys.argv[1])
"""


def install(work: Path) -> Path:
    """From a copy, as a build in place would pick up stale files. Returns its Python."""
    source = work / "source"
    for folder in _SOURCES:
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    venv.create(work / "venv", with_pip=True, symlinks=sys.platform != "win32")
    python = work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    subprocess.run([python, "-m", "pip", "install", "--quiet", ".[app]"], cwd=source, check=True)
    return python


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        python, icon, licences = install(work), work / f"{NAME}.png", work / "licences"
        run = partial(subprocess.run, cwd=work, check=True)
        run([python, "-c", _DRAW_ICON, icon], env=os.environ | {"SDL_VIDEODRIVER": "dummy"})
        run([python, ROOT / "tools" / "licences.py", licences])
        shutil.copy(ROOT / "game" / "__main__.py", work / "start.py")
        shutil.copy(ROOT / "tools" / "app.spec", work)
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={ROOT / 'dist'}"]
        run([python, "-m", "PyInstaller", *options, "app.spec"])
        shutil.copy(icon, ROOT / "dist" / NAME)
        shutil.copytree(licences, ROOT / "dist" / NAME / licences.name)
    print(f"The app is in {ROOT / 'dist'}")


if __name__ == "__main__":
    main()
