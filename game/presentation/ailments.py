"""What can keep a Group from acting, as a card's tag and a tile's badge show it."""

from typing import NamedTuple

from game.content.text import say
from game.ui import theme


class Ailment(NamedTuple):
    name: str
    icon: str
    colour: str

    @property
    def word(self) -> str:
        return say(f"inwo_table.tag.{self.name}")


DEVASTATED = Ailment("devastated", "disaster", theme.RED)
CUT_OFF = Ailment("cut_off", "close", theme.RED)
PARALYZED = Ailment("paralyzed", "pause", theme.BLUE)
