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
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAME = "hidden-hand"
_SOURCES = ("game", "scenes", "data", "assets")
# The game imports its screens and fonts by name, which PyInstaller cannot follow.
_WHOLE = (
    *("game", "game.data", "game.assets", "scenes"),
    *("fontpkg_barlow", "fontpkg_barlow_condensed", "fontpkg_cinzel", "fontpkg_eb_garamond"),
)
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
        python, icon, entry = install(work), work / f"{NAME}.png", work / "start.py"
        unseen = os.environ | {"SDL_VIDEODRIVER": "dummy"}
        subprocess.run([python, "-c", _DRAW_ICON, icon], cwd=work, env=unseen, check=True)
        shutil.copy(ROOT / "game" / "__main__.py", entry)
        # On Linux a program has neither an icon of its own nor a console to hide.
        looks = [] if sys.platform == "linux" else ["--windowed", f"--icon={icon}"]
        options = [f"--name={NAME}", f"--copy-metadata={NAME}", f"--distpath={ROOT / 'dist'}"]
        options += [f"--collect-all={package}" for package in _WHOLE]
        command = [python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
        subprocess.run([*map(str, command), *options, *looks, entry], cwd=work, check=True)
        shutil.copy(icon, ROOT / "dist" / NAME)
    print(f"The app is in {ROOT / 'dist'}")


if __name__ == "__main__":
    main()
