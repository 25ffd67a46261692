"""One seed's game, with and without tricks at the first seat."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.roster import seated_bot
from game.bots.temperament import Temperament
from game.content import cast
from game.content.modes import Setup
from game.rules.core.engine import S
from game.session.session import Session
from tools.tricks.markets import ClassicMarket, InwoMarket
from tools.tricks.tricksters import TRICKS, Trickster

_SEAT = 0


class Trial(NamedTuple):
    """Of the first seat."""

    won: bool
    offers: int
    deals: int
    broken: int


def play(setup: Setup, bot: str, tricks: Sequence[str], seed: int) -> list[Trial]:
    """An empty name is no trick."""
    sessions = [Session.deal(setup, seed) for _ in tricks]
    for session, trick in zip(sessions, tricks, strict=True):
        session.careful = False
        play_on(session, bot, trick)
    return list(map(_trial, sessions))


def play_on(session: Session[S], bot: str, trick: str, last_turn: int | None = None) -> None:
    mode, seed = session.mode.name, session.seed
    keys = cast.draw(seed, [""] * len(session.state.players))
    bots = [
        seated_bot(mode, bot, seed, seat, Temperament(**cast.characters()[key].temperament))
        for seat, key in enumerate(keys)
    ]
    if trick:
        market = ClassicMarket() if mode == "classic" else InwoMarket()
        bots[_SEAT] = Trickster(bots[_SEAT], TRICKS[trick], market)
    while (decision := session.decision) and (last_turn is None or session.turn <= last_turn):
        seat = decision.seats[0]
        bots[seat].hear(session.ledger)
        session.choose(bots[seat].choose(session.view(seat), decision.for_seat(seat)))


def _trial(session: Session[S]) -> Trial:
    outcome = session.state.outcome
    deals = [each for each in session.events if each["event"] == "deal"]
    own = [e for e in deals if _SEAT in (e["seat"], e.get("partner"), e.get("rival"))]
    return Trial(
        won=outcome.reason != "limit" and _SEAT in outcome.winners,
        offers=sum(each["reason"] == "offered" and each["seat"] == _SEAT for each in own),
        deals=sum(each["reason"] == "accepted" for each in own),
        broken=len(session.ledger.record(_SEAT, "broken")),
    )
