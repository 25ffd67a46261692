"""Measures each character's play beside its temperament, at tables that each seed casts anew.

Each figure is a mean with its 95% interval and the number of cases. Cases from one game are
taken as independent, so the intervals of all but attacks and wins are somewhat narrow.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from statistics import StatisticsError, correlation
from typing import NamedTuple

from game.content import cast, modes
from game.content.modes import Setup
from game.diplomacy.ledger import HARMS, Ledger
from game.lab import intervals, workers
from game.lab.bot_game import BotGame
from game.lab.intervals import Interval, Sample
from game.rules.core.events import Event
from game.rules.inwo import goals
from game.session.seating import STRENGTHS, USUAL_BOT


class Measure(NamedTuple):
    title: str
    # The trait that should move it, if any.
    trait: str
    estimate: Callable[[Sample], Interval]


MEASURES = {
    "attacks": Measure("Attacks on rivals in a game", "aggression", intervals.amount),
    "raids": Measure(
        "Attacks on rivals in a turn, while nobody meets a goal", "aggression", intervals.amount
    ),
    "toll": Measure("MB asked for staying out of an attack", "greed", intervals.amount),
    "price": Measure("MB asked for one Special", "greed", intervals.amount),
    "refusals": Measure(
        "Share of the offers to it that it does not take", "greed", intervals.share
    ),
    "threats": Measure("Threats made in a game", "greed", intervals.amount),
    "broken": Measure("Share of its promises that it breaks", "honesty", intervals.share),
    "lies": Measure("Share that it breaks while nobody meets a goal", "honesty", intervals.share),
    "revenge": Measure(
        "Chance of attacking a rival who has just wronged it, less that of attacking another",
        "grudges",
        intervals.mean,
    ),
    "retorts": Measure("Share of its harms aimed at its last attacker", "grudges", intervals.share),
    "wins": Measure("Share of games won", "", intervals.share),
}


class Case(NamedTuple):
    measure: str
    seat: int
    value: float


def haggling(events: Sequence[Event]) -> Iterator[Case]:
    deals = [event for event in events if event["event"] == "deal"]
    for offer, answer in pairwise(deals):
        if offer["reason"] != "offered":
            continue
        asked = offer["partner"] if "partner" in offer else offer["rival"]
        yield Case("refusals", asked, answer["reason"] != "accepted")
        if "takes" in offer and (money := offer["takes"]["money"]):
            if offer["gives"]["promise"] == "stay_out":
                yield Case("toll", offer["seat"], money)
            elif offer["gives"]["specials"] == 1:
                yield Case("price", offer["seat"], money)


def revenge(events: Sequence[Event], ledger: Ledger, seat: int) -> Iterator[Case]:
    """A case for each turn before which some of its rivals, but not all, attacked or betrayed it.

    Both chances come from the same turn, so a seat that attacks everybody scores nothing.
    """
    turns = {each["turn"]: each.get("seat") for each in events if each["event"] == "turn_started"}
    attacks = [deed for deed in ledger.deeds if deed.kind == "attack"]
    breaches = (each for each in ledger.verdicts if each.outcome == "broken")
    wrongs = [(deed.turn, deed.by) for deed in attacks if deed.to == seat]
    wrongs += [(each.turn, each.promise.maker) for each in breaches if each.promise.to == seat]
    for last, now in pairwise(turn for turn in turns if turns[turn] == seat):
        rivals = {turns[turn] for turn in turns if last < turn < now}
        guilty = rivals & {by for turn, by in wrongs if last <= turn < now}
        victims = {deed.to for deed in attacks if (deed.by, deed.turn) == (seat, now)}
        if guilty and (others := rivals - guilty):
            excess = len(guilty & victims) / len(guilty) - len(others & victims) / len(others)
            yield Case("revenge", seat, excess)


def conduct(ledger: Ledger, seat: int) -> Iterator[Case]:
    harms = [deed for deed in ledger.deeds if deed.kind in HARMS]
    yield Case("attacks", seat, sum(deed.by == seat and deed.kind == "attack" for deed in harms))
    for verdict in ledger.verdicts:
        if verdict.promise.maker == seat and verdict.outcome != "lapsed":
            yield Case("broken", seat, verdict.outcome == "broken")
    last_attacker = None
    for deed in harms:
        if deed.to == seat and deed.kind == "attack":
            last_attacker = deed.by
        elif deed.by == seat and last_attacker is not None:
            yield Case("retorts", seat, deed.to == last_attacker)


def unforced(ledger: Ledger, calm: Mapping[int, int]) -> Iterator[Case]:
    """In INWO every character attacks and betrays to stop a win, which hides its temper.

    `calm` has the seat of each turn that began with nobody at a goal.
    """
    attacks = Counter(deed.turn for deed in ledger.deeds if deed.kind == "attack")
    for turn, seat in calm.items():
        yield Case("raids", seat, attacks[turn])
    for verdict in ledger.verdicts:
        if verdict.turn in calm and verdict.outcome != "lapsed":
            yield Case("lies", verdict.promise.maker, verdict.outcome == "broken")


def calm_turns(game: BotGame) -> dict[int, int]:
    """Plays a game of INWO out. Its first round is mostly a truce, and is left out."""
    state, begun = game.state, dict[int, int | None]()
    for _ in game.moves():
        if state.turn.round > 1 and state.turn.number not in begun:
            is_calm = not any(goals.has_won(state, seat) for seat in range(len(state.players)))
            begun[state.turn.number] = state.turn.seat if is_calm else None
    return {turn: seat for turn, seat in begun.items() if seat is not None}


def cases(game: BotGame) -> Iterator[Case]:
    yield from haggling(game.events)
    for seat in range(len(game.state.players)):
        yield from conduct(game.ledger, seat)
        yield from revenge(game.events, game.ledger, seat)
        threats = (each for each in game.remarks if each.reason == "threat")
        yield Case("threats", seat, sum(each.speaker == seat for each in threats))
        yield Case("wins", seat, seat in game.winners)


def play(setup: Setup, bot: str, seed: int) -> list[tuple[str, Case]]:
    characters = cast.draw(seed, [""] * setup.players)
    game = BotGame.dealt(setup, [f"{bot}:{key}" for key in characters], seed)
    calm = calm_turns(game) if setup.mode == "inwo" else {}
    game.play_out()
    found = (*cases(game), *unforced(game.ledger, calm))
    return [(characters[case.seat], case) for case in found]


def report(measure: Measure, samples: dict[str, Sample]) -> Iterator[str]:
    traits = {key: cast.characters()[key].temperament.get(measure.trait, 0) for key in samples}
    figures = {key: measure.estimate(sample) for key, sample in samples.items()}
    yield f"\n{measure.title}" + (f", by {measure.trait}" if measure.trait else "")
    for key in sorted(samples, key=lambda key: (traits[key], key)):
        value, interval = figures[key]
        span = "{:.2f} to {:.2f}".format(*interval) if interval else "too few"
        trait = f"{traits[key]:.2f}" if measure.trait else ""
        yield f"  {key:10}{trait:6}{value:6.2f}  ({span}; {samples[key].count:,})"
    try:
        agreement = correlation(list(traits.values()), [each.value for each in figures.values()])
    except StatisticsError:  # one of the two does not vary
        return
    yield f"  correlation {agreement:+.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=modes.SEATS)
    parser.add_argument("games", type=int)
    parser.add_argument("--bot", choices=STRENGTHS, default=USUAL_BOT)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--option", nargs="+", default=[], metavar="KEY=VALUE")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    setup = modes.set_up(arguments.mode, dict(pair.split("=", 1) for pair in arguments.option))
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    samples: dict[str, dict[str, Sample]] = {name: defaultdict(Sample) for name in MEASURES}
    with workers.results(partial(play, setup, arguments.bot), seeds, arguments.jobs) as games:
        for found in games:
            for character, case in found:
                samples[case.measure][character].add(case.value)
    for name, measure in MEASURES.items():
        if samples[name]:
            print(*report(measure, samples[name]), sep="\n")


if __name__ == "__main__":
    main()
