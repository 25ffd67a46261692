"""A deck in a few quick games between bots, beside a ready-made deck in the same games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content import card_sets
from game.content.inwo import decks
from game.content.inwo import options as inwo_options
from game.content.modes import INWO, Setup
from game.lab.bot_game import BotGame
from game.rules.core.events import Event
from game.rules.inwo import goals
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList

ROUNDS = 12
# The deck is played with care, against rivals who think quickly.
BOTS = ("schemer", "greedy", "greedy")
RIVALS = len(BOTS) - 1
_SEAT = 0
_IN_HAND = ("hand", "waiting")
_IN_USE = ("structure", "resources", "stash", "agents", "table")
# A card sat unused if it was used in no more than this share of the games that it came up in.
_SELDOM = 0.25


class Trial(NamedTuple):
    """How one game went for the deck."""

    # The round of its win, if it won.
    won_in: int | None
    # How much of its nearest goal it had at the end, from 0 to 1.
    nearness: float
    drawn: frozenset[str]
    used: frozenset[str]


class Usage(NamedTuple):
    """In how many games a card came up, and in how many it was used."""

    card: str
    drawn: int
    used: int


class Bench(NamedTuple):
    """A deck, the ready-made one that it is measured by, and those that both play against."""

    pack: Pack
    deck: DeckList
    yardstick: DeckList
    rivals: tuple[DeckList, ...]

    def setup(self, deck: DeckList, seed: int) -> Setup:
        """The rivals change with the seed."""
        rivals = (self.rivals[(seed * RIVALS + n) % len(self.rivals)] for n in range(RIVALS))
        lineup = (deck, *rivals)
        sets = inwo_options.sets_of(lineup, self.pack)
        pack = card_sets.only(self.pack, sets)
        given = {"players": len(BOTS), "lineup": lineup, "sets": sets, "round_limit": ROUNDS}
        return Setup(INWO.name, pack, inwo_options.for_rivals(given, pack))


def bench_for(deck: DeckList, pack: Pack) -> Bench | None:
    """None if the pack has too few ready-made decks. They bring no set that the deck lacks."""
    sets = set(inwo_options.sets_of((deck,), pack))
    newest: dict[str, DeckList] = {}
    for draft in decks.of_every_edition(pack):
        if sets.issuperset(card_sets.needed(pack, draft.all_cards)):
            newest.setdefault(draft.illuminati, draft.deck_list)
    if len(newest) <= RIVALS:
        return None
    yardstick = newest.pop(deck.illuminati if deck.illuminati in newest else min(newest))
    return Bench(pack, deck, yardstick, tuple(newest.values()))


def play(bench: Bench, deck: DeckList, seed: int) -> Trial:
    game = BotGame.dealt(bench.setup(deck, seed), BOTS, seed)
    state = game.state
    player = state.players[_SEAT]
    own = {*player.plot_deck, *player.group_deck, *player.plots, *player.waiting, *player.in_play}
    game.play_out()
    drawn, used = set[str](), set[str]()
    for card, is_used in sightings(game.events, _SEAT):
        if card in own:
            drawn.add(state.card(card).name)
            if is_used:
                used.add(state.card(card).name)
    standing = [] if state.players[_SEAT].out else goals.standing(state, _SEAT)
    nearness = max((each.share for each in standing if not each.goal.discount), default=0)
    won_in = state.turn.round if _SEAT in game.winners else None
    return Trial(won_in, nearness, frozenset(drawn), frozenset(used))


def sightings(events: Sequence[Event], seat: int) -> Iterator[tuple[str, bool]]:
    """Each card that a seat came to hold or used, and whether it was used. To try is to use."""
    for event in events:
        if event["event"] == "card_moved" and event.get("seat") == seat:
            private = event.get("private")
            card = private.get("card", "") if private else event["card"]
            if event["to"] in (*_IN_HAND, *_IN_USE):
                yield card, event["to"] in _IN_USE
        elif event["event"] == "attack_declared" and event.get("seat") == seat:
            yield event["target"], True
        elif (event["event"] == "played" or event["event"] == "win_claimed") and event[
            "seat"
        ] == seat:
            yield event["card"], True


def _usage(deck: DeckList, trials: Sequence[Trial]) -> list[Usage]:
    drawn = Counter(card for trial in trials for card in trial.drawn)
    used = Counter(card for trial in trials for card in trial.used)
    return [Usage(card, drawn[card], used[card]) for card in dict.fromkeys(deck.cards)]


def idle(deck: DeckList, trials: Sequence[Trial]) -> list[Usage]:
    """The cards that came up but were seldom or never used, the most often wasted first."""
    found = (e for e in _usage(deck, trials) if e.drawn and e.used <= e.drawn * _SELDOM)
    return sorted(found, key=lambda each: each.used - each.drawn)


def unseen(deck: DeckList, trials: Sequence[Trial]) -> list[Usage]:
    return [each for each in _usage(deck, trials) if not each.drawn]
