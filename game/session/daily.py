"""The daily deal: its seed, its twist, and a player's streak."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from game.content import document, modes
from game.content.classic.card_text import rules_text
from game.content.modes import Setup
from game.content.validation import Schema
from game.resources import DATA
from game.rules.classic.options import Options
from game.rules.core.chance import Stream
from game.session.session import EASY_TO_TYPE
from game.storage.profile import Result


class Twist(Schema):
    name: str
    # A twist with no options of its own is the card of that name, which has its own words.
    rule: str = ""
    options: dict[str, str] | None = None


class Season(Schema):
    since: date
    twists: list[Twist]


class DailyDeal(NamedTuple):
    setup: Setup
    seed: int
    # Its name and its rule. Both are empty before the first season.
    twist: str = ""
    rule: str = ""

    @property
    def turns(self) -> int:
        options = self.setup.game(self.seed).state.options
        turns: int = options.turn_limit if isinstance(options, Options) else options.deck_size
        return turns


@cache
def seasons() -> dict[str, list[Season]]:
    written = document.read(DATA / "daily.yaml").data
    return TypeAdapter(dict[str, list[Season]]).validate_python(written)


def twist_on(day: date, known: Iterable[Season]) -> Twist | None:
    """A season goes through all its twists, in a new order each time round."""
    begun = [season for season in known if season.since <= day]
    if not begun:
        return None
    season = max(begun, key=lambda each: each.since)
    lap, place = divmod((day - season.since).days, len(season.twists))
    order = season.twists[:]
    Stream(season.since.toordinal() + lap).shuffle(order)
    return order[place]


def daily_deal(mode: str, day: date) -> DailyDeal:
    """The same for everybody, on any system."""
    seed, usual = Stream(day.toordinal()).below(EASY_TO_TYPE), {"difficulty": "normal"}
    twist = twist_on(day, seasons()[mode])
    if twist is None:
        return DailyDeal(modes.set_up(mode, usual), seed)
    setup = modes.set_up(mode, usual | (twist.options or {"twists": twist.name}))
    rule = twist.rule or " ".join(rules_text(setup.pack.cards[twist.name]))
    return DailyDeal(setup, seed, twist.name, rule)


def streak(results: Iterable[Result], today: date) -> int:
    """Days in a row with a deal finished on its own date. Today may be still to come."""
    played = {result.daily for result in results if result.daily == result.date}
    day, days = today if today.isoformat() in played else today - timedelta(1), 0
    while day.isoformat() in played:
        day, days = day - timedelta(1), days + 1
    return days
