"""Tries this checkout on Windows Python, under Wine on Linux.

    python tools/wine.py WORK [STEP ...]

    games   plays each mode through tools/run.py, and compares the digest with this system's
    tests   runs the storage and command-line tests, and some of the window's
    build   builds the app, which takes many minutes
    app     runs the built app's text commands

Without steps it does the first two. WORK keeps Python, Wine's drive and a copy of the checkout,
about 2 GB, for the next run. It needs micromamba, and Debian's wine, wine64 and
binutils-mingw-w64-x86-64.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON_VERSION = "3.11"
MODES = ("servants", "solitaire", "classic", "inwo")
TESTS = (
    *("tests/game/storage", "tests/game/test_files.py"),
    *("tests/game/cli/test_commands.py", "tests/game/cli/test_streams.py"),
    *("tests/scenes/test_menus.py", "tests/scenes/test_settings_file.py"),
    "tests/scenes/input/test_names.py",
    # A whole game of each mode, by clicks.
    *(
        f"tests/scenes/{table}/test_whole_games.py::test_{name}"
        for table, name in (
            ("classic/servants", "a_whole_game_from_the_title_to_the_results[mouse]"),
            ("inwo/solitaire", "a_whole_game_from_the_title_to_the_results[mouse]"),
            ("classic/rivals", "two_people_and_two_bots_play_from_the_title_to_the_results"),
            ("inwo/rivals", "a_shared_game_with_a_time_out_and_a_declared_win_that_is_stopped"),
        )
    ),
)
_PROGRAMS = ("micromamba", "wine", "wineserver", "x86_64-w64-mingw32-ld")
# pip leaves out what only Windows needs when it runs elsewhere.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "tzdata")
# Wine 8 lacks the library that pydantic takes random bytes from, so one forwards to an older call.
_RANDOM_BYTES = "LIBRARY bcryptprimitives\nEXPORTS ProcessPrng = advapi32.SystemFunction036\n"


def on_windows(path: Path) -> str:
    return f"Z:{path}"


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"OK: {claim}", flush=True)


def requirements() -> list[str]:
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = recipe["project"]["optional-dependencies"]
    named = [*recipe["build-system"]["requires"], *recipe["project"]["dependencies"]]
    named += [*extras["test"], *extras["lab"], *extras["app"], *_WINDOWS_ONLY]
    return [each for each in named if not each.startswith(recipe["project"]["name"])]


class Windows:
    def __init__(self, work: Path) -> None:
        self.python, self.drive = work / "python", work / "drive"
        self.wheels, self.checkout = work / "wheels", work / "checkout"
        self._environment = {k: v for k, v in os.environ.items() if not k.startswith("PIP_")} | {
            "WINEPREFIX": str(self.drive),
            "WINEDEBUG": "-all",
            # No .NET or browser to install, and Python's own C library, which has all numpy needs.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
            "WINEPATH": f"{on_windows(self.python)};{on_windows(self.python / 'Library/bin')}",
            "LANG": "C.UTF-8",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": on_windows(self.wheels),
            "HIDDEN_HAND_HOME": on_windows(work / "player"),
        }

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[bytes]:
        """Through pipes, as Python cannot use the handles that Wine makes of files."""
        return subprocess.run(
            ["wine", *command],
            cwd=self.checkout,
            env=self._environment,
            input=b"",
            capture_output=True,
        )

    def output(self, *command: str | Path) -> str:
        done = self.run(*command)
        if done.returncode:
            said = (done.stdout + done.stderr).decode(errors="replace")
            sys.exit(f"{said}\nFAILED with status {done.returncode}: {' '.join(map(str, command))}")
        return done.stdout.decode(errors="replace")

    def tool(self, name: str, *arguments: str) -> str:
        return self.output(self.python / "python.exe", f"tools/{name}.py", *arguments)

    def prepare(self) -> None:
        self._copy_checkout()
        self._install_python()
        self._make_drive()
        self._fetch_wheels()

    def _copy_checkout(self) -> None:
        """Its .venv is for Windows, so it cannot be the checkout itself. That and dist stay."""
        for old in self.checkout.glob("*"):
            if old.is_file():
                old.unlink()
            elif old.name not in (".venv", "dist"):
                shutil.rmtree(old)
        unwanted = shutil.ignore_patterns(".*", "__pycache__", "dist", "build", "*.egg-info")
        shutil.copytree(ROOT, self.checkout, ignore=unwanted, dirs_exist_ok=True)

    def _install_python(self) -> None:
        if (self.python / "python.exe").exists():
            return
        create = ["micromamba", "create", "--quiet", "--yes", f"--prefix={self.python}"]
        source = ["--platform=win-64", "--channel=conda-forge", f"python={PYTHON_VERSION}"]
        subprocess.run([*create, *source], check=True)
        # Made in Linux's manner, and Windows cannot tell it from Lib.
        shutil.rmtree(self.python / "lib", ignore_errors=True)

    def _make_drive(self) -> None:
        library = self.drive / "drive_c/windows/system32/bcryptprimitives.dll"
        if library.exists():
            return
        # As Windows 7, which Wine 8 claims to be, a pool of processes hangs.
        self.output("winecfg", "-v", "win10")
        subprocess.run(["wineserver", "--wait"], env=self._environment, check=True)
        exports = self.drive / "bcryptprimitives.def"
        exports.write_text(_RANDOM_BYTES, encoding="utf-8")
        link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", f"--output={library}"]
        subprocess.run([*link, exports], check=True)

    def _fetch_wheels(self) -> None:
        listed, wanted = self.wheels / "requirements.txt", requirements()
        if listed.exists() and listed.read_text(encoding="utf-8").splitlines() == wanted:
            return
        download = [sys.executable, "-m", "pip", "download", "--quiet", f"--dest={self.wheels}"]
        fit = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
        subprocess.run([*download, *fit, *wanted], check=True)
        listed.write_text("\n".join(wanted), encoding="utf-8")


def simulation(mode: str) -> list[str]:
    return ["simulate", mode, "--games=2", "--jobs=2", "--json"]


def expect_same_games(mode: str, report: str) -> None:
    command = [sys.executable, "-m", "game", *simulation(mode)]
    here = json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
    there = json.loads(report)
    same = there["digest"] == here["digest"] and not there["unfinished"]
    expect(same, f"{mode} plays to its end, as on this system")


def play_games(windows: Windows) -> None:
    for mode in MODES:
        expect_same_games(mode, windows.tool("run", *simulation(mode)))


def run_tests(windows: Windows) -> None:
    print(windows.tool("run", "test", "--quiet", "--numprocesses=0", *TESTS), flush=True)


def build_app(windows: Windows) -> None:
    print(windows.tool("build_app"), flush=True)


def try_app(windows: Windows) -> None:
    folder = windows.checkout / "dist" / "hidden-hand"
    console, windowed = folder / "hidden-hand.exe", folder / "Hidden Hand.exe"
    expect("\N{MINUS SIGN}" in windows.output(console, "cards", "inwo"), "cards prints UTF-8")
    expect("OK" in windows.output(console, "check", "inwo"), "check says what it found")
    refused = windows.run(console, "check", "Ольга.yaml")
    expect(refused.returncode == 2 and "Ольга".encode() in refused.stderr, "check names a bad file")
    for mode in MODES:
        expect_same_games(mode, windows.output(console, *simulation(mode)))
    expect(windows.run(windowed, "cards", "second").returncode == 0, "the windowed program starts")
    expect(any(folder.glob("licences/pygame-ce/*LGPL.txt")), "the licences are there")


STEPS: dict[str, Callable[[Windows], None]] = {
    "games": play_games,
    "tests": run_tests,
    "build": build_app,
    "app": try_app,
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("steps", nargs="*", default=["games", "tests"])
    arguments = parser.parse_args()
    work = arguments.work.resolve()
    if unknown := [step for step in arguments.steps if step not in STEPS]:
        parser.error(f"no such step: {', '.join(unknown)}")
    if missing := [program for program in _PROGRAMS if not shutil.which(program)]:
        parser.error(f"not installed: {', '.join(missing)}")
    if work.is_relative_to(ROOT) or ROOT.is_relative_to(work):
        parser.error("WORK and the checkout must lie apart")
    windows = Windows(work)
    windows.prepare()
    for step in arguments.steps:
        STEPS[step](windows)


if __name__ == "__main__":
    main()
