"""Where the game's typefaces are installed, for the window and for the phones' page."""

from functools import cache
from importlib import import_module
from pathlib import Path

FILES: dict[str, tuple[str, str]] = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "label": ("fontpkg_barlow_condensed", "BarlowCondensed-SemiBold.ttf"),
    "body": ("fontpkg_barlow", "Barlow-Medium.ttf"),
    "strong": ("fontpkg_barlow", "Barlow-SemiBold.ttf"),
    "quip": ("fontpkg_eb_garamond", "EBGaramond-Italic[wght].ttf"),
    "fallback": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
}
PACKAGES = sorted({package for package, _ in FILES.values()})


@cache
def packaged(name: str) -> str:
    package, file = FILES[name]
    return str(Path(import_module(package).__path__[0], "files", file))
