"""Starts the game, or its tests, with nothing but Python.

    python tools/run.py [ARGUMENTS]        the hidden-hand command
    python tools/run.py test [ARGUMENTS]   pytest, on all cores

The first run installs the project and what it needs into .venv, beside this folder.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
RECEIPT = ENVIRONMENT / "installed-from.txt"


def install() -> None:
    """Again whenever the dependencies change or the folder moves."""
    wanted = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    if PYTHON.exists() and RECEIPT.exists() and RECEIPT.read_text(encoding="utf-8") == wanted:
        return
    print("Installing Hidden Hand into .venv; this happens once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=sys.platform != "win32")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", ".[test]"], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed; pip's message is above.")
    RECEIPT.write_text(wanted, encoding="utf-8")


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  # this file runs before pip can say so
        sys.exit("Hidden Hand needs Python 3.11 or later.")
    install()
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]
        return subprocess.run([*pytest, *arguments[1:]], cwd=ROOT).returncode
    return subprocess.run([str(PYTHON), "-P", "-m", "game", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main())
