"""The files that a phone may fetch. A request picks one from a list, and never names a path."""

from pathlib import Path

from game import font_files
from game.resources import ASSETS

PAGE = ASSETS / "phone" / "index.html"
# Stated here, as Windows takes them from its registry, where .js is often plain text.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_ART = ("emblems", "glyphs", "icons", "portraits")


def public_files() -> dict[str, Path]:
    """By the path in their address."""
    files = {
        f"/{path.relative_to(PAGE.parent).as_posix()}": path
        for path in PAGE.parent.rglob("*")
        if path.suffix in CONTENT_TYPES
    }
    for folder in _ART:
        files |= {f"/{folder}/{path.name}": path for path in (ASSETS / folder).glob("*.svg")}
    for typeface in font_files.FILES:
        files[f"/fonts/{typeface}.ttf"] = Path(font_files.packaged(typeface))
    return files


def safe_headers(host: str) -> dict[str, str]:
    # Older Safari does not count a socket as 'self'.
    policy = (
        f"default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        # The page's address has the room's key in it.
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
