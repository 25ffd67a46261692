"""Gathers the licences of this Python and of all that is installed in it, for the app.

python tools/licences.py FOLDER
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL).*")
# They build the app, and are no part of it.
_TOOLS = {"altgraph", "macholib", "pefile", "pip", "pywin32-ctypes"}


def _of_python() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(path for folder in folders for path in sorted(folder.glob("LICENSE*.txt")))


def gather(packages: Iterable[Distribution], folder: Path) -> None:
    (folder / "python").mkdir(parents=True)
    shutil.copy(_of_python(), folder / "python" / "LICENSE.txt")
    shutil.copy(Path(__file__).with_name("app_notices.txt"), folder / "README.txt")
    for package in packages:
        found = [file for file in package.files or () if _LICENCE.fullmatch(file.name)]
        for file in found:
            # A package may have several of one name, for what it has taken in.
            copy = folder / package.name / "-".join(file.parts[1:] or file.parts)
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(file.read_binary())


if __name__ == "__main__":
    gather((each for each in distributions() if each.name not in _TOOLS), Path(sys.argv[1]))
