"""How the player needs things shown: the size of text, the colours, and how much moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ui import picture_cache


@dataclass(frozen=True)
class Accessibility:
    text_scale: float = 1
    # What is painted in place of each usual colour, for a colour-blind player.
    colours: Mapping[str, str] = field(default_factory=dict)
    reduced_motion: bool = False
    instant: bool = False

    @property
    def still(self) -> bool:
        """Whether things appear in their places instead of travelling there."""
        return self.reduced_motion or self.instant


_current = Accessibility()


def current() -> Accessibility:
    return _current


def use(wanted: Accessibility) -> None:
    global _current
    if wanted.colours != _current.colours:
        picture_cache.clear()
    _current = wanted


def shown(colour: str) -> str:
    """A colour of the theme, with or without an alpha, as the present palette paints it."""
    return _current.colours.get(colour[:7], colour[:7]) + colour[7:]


def room(length: float, share: float = 1) -> float:
    """The length of something that must grow with the text, of which `share` is text."""
    return length * (1 + share * (_current.text_scale - 1))
