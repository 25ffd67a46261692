"""What can keep a card from acting, as a card's tag and a tile's badge show it."""

from typing import NamedTuple

from game.content.inwo.card_text import rules_text
from game.content.inwo.effect_text import effect_text
from game.content.inwo.play_text import deeds_text, sentence
from game.content.text import say
from game.rules.inwo import hindrances
from game.rules.inwo.cards import Card, Pack
from game.rules.inwo.state import State
from game.ui import theme


class Ailment(NamedTuple):
    name: str
    icon: str
    colour: str
    # The Zaps or the Freezes behind it.
    plots: tuple[str, ...] = ()

    @property
    def word(self) -> str:
        return say(f"inwo_table.tag.{self.name}")

    def explained(self, pack: Pack) -> list[str]:
        """What it stops, and how to get free."""
        plots = {pack.cards[plot].name: pack.cards[plot] for plot in self.plots}
        causes = [
            say("inwo_table.ailment.cause", card=name, text=_while_it_lasts(plot))
            for name, plot in plots.items()
        ]
        return [*causes, say(f"inwo_table.ailment.{self.name}")]


def _while_it_lasts(plot: Card) -> str:
    """Without its timing, its price and its other uses."""
    play = next((each for each in plot.plays if each.lasts), None)
    if play is None:  # a player's own card may freeze by an ability
        return " ".join(rules_text(plot))
    if play.lasts != "zap":
        return sentence(deeds_text(plot, play))
    curbs = (each for each in play.does if not each.drawback)
    return " ".join(sentence(effect_text(plot, each, play)) for each in curbs)


DEVASTATED = Ailment("devastated", "disaster", theme.RED)
CUT_OFF = Ailment("cut_off", "close", theme.RED)
PARALYZED = Ailment("paralyzed", "pause", theme.BLUE)
FROZEN = Ailment("frozen", "snowflake", "#5CC8E0")
ZAPPED = Ailment("zapped", "zap", "#E8B923")


def zapped_and_frozen(view: State) -> dict[str, Ailment]:
    """A seat's Zaps show on its Illuminati."""
    found = {each.card: FROZEN._replace(plots=each.by) for each in hindrances.frozen(view)}
    for seat in range(len(view.players)):
        if zapped := hindrances.zaps_on(view, seat):
            found[zapped.card] = ZAPPED._replace(plots=zapped.by)
    return found
