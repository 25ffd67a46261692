# PyInstaller's recipe for the app. build_app.py runs it beside start.py, the icon and the licences.
import sys
from importlib.metadata import version

from PyInstaller.utils.hooks import collect_all, copy_metadata

from game.font_files import PACKAGES

NAME, TITLE = "hidden-hand", "Hidden Hand"
ICON = f"{NAME}.png"

datas, binaries, modules = copy_metadata(NAME), [], []
# The game imports its screens and fonts by name, which PyInstaller cannot follow.
for package in ("game", "game.data", "game.assets", "scenes", *PACKAGES):
    its_datas, its_binaries, its_modules = collect_all(package)
    datas += its_datas
    binaries += its_binaries
    modules += its_modules

found = Analysis(["start.py"], datas=datas, binaries=binaries, hiddenimports=modules)
archive = PYZ(found.pure)


def program(name, **looks):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, **looks)


if sys.platform == "win32":
    # A Windows program either has a console or cannot print, so there is one of each.
    programs = [program(NAME, icon=ICON), program(TITLE, icon=ICON, console=False)]
else:
    programs = [program(NAME, console=sys.platform != "darwin")]
folder = COLLECT(*programs, found.binaries, found.datas, name=NAME)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree("licences", prefix="licences"),
        name=f"{NAME}.app",
        icon=ICON,
        version=version(NAME),
        bundle_identifier="game.hidden-hand.HiddenHand",
        info_plist={"CFBundleDisplayName": TITLE, "NSHighResolutionCapable": True},
    )
