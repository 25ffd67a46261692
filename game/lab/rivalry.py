"""How the seats of one game treated each other, and the same summed over many games."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from game.lab import intervals
from game.lab.bot_game import BotGame
from game.lab.intervals import Interval, Sample


class Rivalry(NamedTuple):
    rival_attacks: int
    deals: int
    promises_kept: int
    promises_broken: int
    # Whether a seat had no second turn.
    one_turn: bool
    decided: bool
    rounds: int
    # Whether it won: each place in the first round's order, and each Illuminati as it began.
    places: tuple[bool, ...]
    illuminati: dict[str, bool]


@dataclass(frozen=True)
class RivalryReport:
    rival_attacks: Interval
    deals: Interval
    promises_kept: Interval
    promises_broken: Interval
    one_turn: Interval
    decided: Interval
    median_rounds: Interval
    # Shares of wins: of each entry in the list of bots, each place and each Illuminati.
    bots: list[Interval]
    places: list[Interval]
    illuminati: dict[str, Interval]


def of_game(game: BotGame) -> Rivalry:
    ledger, seats = game.ledger, range(len(game.state.players))
    outcomes = Counter(each.outcome for each in ledger.verdicts)
    turns = [each["seat"] for each in game.events if each["event"] == "turn_started"]
    shared = sum(seat not in seats for seat in turns)
    # With shared phases the order changes every turn, so the places are the seats.
    order = dict.fromkeys(seat for seat in (*turns, *seats) if seat in seats)
    names = _illuminati(game)
    return Rivalry(
        rival_attacks=ledger.rival_attacks,
        deals=ledger.deals,
        promises_kept=outcomes["kept"],
        promises_broken=outcomes["broken"],
        one_turn=min(map(turns.count, seats)) + shared < 2,
        decided=bool(game.winners),
        rounds=ledger.round,
        places=tuple(seat in game.winners for seat in order),
        illuminati=dict.fromkeys(names, False) | {names[seat]: True for seat in game.winners},
    )


def _illuminati(game: BotGame) -> list[str]:
    cards = [player.illuminati for player in game.state.players]
    for event in reversed(game.events):
        if event["event"] == "illuminati_shown":
            cards[event["seat"]] = event["card"]
    return [game.state.card(card).name for card in cards]


class Totals:
    def __init__(self) -> None:
        self._attacks, self._deals, self._kept, self._broken = (Sample() for _ in range(4))
        self._one_turn, self._decided = Sample(), Sample()
        self._rounds = Counter[int]()
        self._places = defaultdict[int, Sample](Sample)
        self._illuminati = defaultdict[str, Sample](Sample)

    def add(self, game: Rivalry) -> None:
        self._attacks.add(game.rival_attacks)
        self._deals.add(game.deals)
        self._kept.add(game.promises_kept)
        self._broken.add(game.promises_broken)
        self._one_turn.add(game.one_turn)
        self._decided.add(game.decided)
        self._rounds[game.rounds] += 1
        for place, won in enumerate(game.places):
            self._places[place].add(won)
        for name, won in game.illuminati.items():
            self._illuminati[name].add(won)

    def report(self, wins: list[int]) -> RivalryReport | None:
        """None if no game was among rivals."""
        if not (games := self._rounds.total()):
            return None
        return RivalryReport(
            rival_attacks=intervals.amount(self._attacks),
            deals=intervals.amount(self._deals),
            promises_kept=intervals.amount(self._kept),
            promises_broken=intervals.amount(self._broken),
            one_turn=intervals.share(self._one_turn),
            decided=intervals.share(self._decided),
            median_rounds=intervals.median(self._rounds),
            bots=[intervals.wilson(each, games) for each in wins],
            places=[intervals.share(each) for each in self._places.values()],
            illuminati={
                name: intervals.share(won) for name, won in sorted(self._illuminati.items())
            },
        )
