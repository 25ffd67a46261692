"""Dealing a game (L1)."""

from collections.abc import Sequence

from game.rules.core.chance import Chance, Stream
from game.rules.core.engine import Step, push
from game.rules.core.events.common import GameStarted
from game.rules.core.events.inwo import CardsTurned
from game.rules.core.structure import Arrow, Structure
from game.rules.inwo import durations, masters, zones
from game.rules.inwo.cards import Card, Pack
from game.rules.inwo.options import Options
from game.rules.inwo.solitaire.useful_plots import is_useful
from game.rules.inwo.state import State
from game.rules.inwo.state_fields import Player
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint

# The different cards in a starter-sized collection.
STARTER_GROUPS = 40
STARTER_PLOTS = 55
# For each turn of a game of choices: the two that turn up, and one that a card may draw.
_PLOTS_TO_CHOOSE_FROM = 3
_PLOTS_TO_A_STRIKE = 7


def identify(names: Sequence[str]) -> dict[str, str]:
    """A name for each identifier, in order: "Texas", then "Texas #2"."""
    seen = dict.fromkeys(names, 0)
    found = {}
    for name in names:
        seen[name] += 1
        found[name if seen[name] == 1 else f"{name} #{seen[name]}"] = name
    return found


def shuffled_decks(pack: Pack, options: Options, stream: Stream) -> tuple[list[str], list[str]]:
    """The names in the collection's Group deck and Plot deck, top card first (L1.1)."""
    usable = options.listed or pack.in_game(options)
    if not options.rival_cards:
        usable = [name for name in usable if not pack.cards[name].needs_rival]
    groups = [*filter(set(pack.of_kind("group", "resource")).__contains__, usable)]
    plots = [*filter(set(pack.of_kind("plot")).__contains__, usable)]
    if not options.strikes:
        plots = [name for name in plots if not pack.cards[name].is_strike]
    if options.useful_plots:
        plots = _useful_plots(pack, plots, stream)
    if options.collection == "starter":
        groups, plots = (
            _sample(groups, STARTER_GROUPS, stream),
            _sample(plots, STARTER_PLOTS, stream),
        )
    if not options.listed:
        groups, plots = groups * options.copies, plots * options.copies
    stream.shuffle(groups)
    plots_a_turn = _PLOTS_TO_CHOOSE_FROM if options.choices else 1
    return groups, _sample(plots, 1 + options.deck_size * plots_a_turn, stream)


def _useful_plots(pack: Pack, plots: list[str], stream: Stream) -> list[str]:
    """With only some of the strikes, which would otherwise crowd out the choices (L4.4)."""
    useful = [name for name in plots if is_useful(pack, name)]
    strikes = [name for name in plots if pack.cards[name].is_strike]
    return useful + _sample(strikes, len(useful) // _PLOTS_TO_A_STRIKE, stream)


def _sample(names: list[str], count: int, stream: Stream) -> list[str]:
    left = names[:]
    return [left.pop(stream.below(len(left))) for _ in range(min(count, len(left)))]


def bare_table(
    pack: Pack, options: Options, chance: Chance, illuminati: Sequence[str], others: Sequence[str]
) -> State:
    """Seats, and decks that hold the other cards, top card first. The state keeps no others."""
    names = identify([*illuminati, *others])
    used, keys = pack.dealt(names, options), list(names)
    cards = used.cards
    players = [Player(Structure.of(key)) for key in keys[: len(illuminati)]]
    plots = tuple(key for key in reversed(keys) if cards[key].kind == "plot")
    groups = tuple(key for key in reversed(keys) if cards[key].kind in ("group", "resource"))
    state = State(options, used, chance, players, plots, groups)
    state.emit(
        GameStarted(event="game_started", illuminati=keys[0], plots=len(plots), groups=len(groups))
    )
    return state


def _may_be_first(card: Card) -> bool:
    return card.kind == "group" and not masters.is_choosy(card)


def deal(pack: Pack, options: Options, seed: int) -> State:
    chance = Chance.seeded(seed)
    listed = [name for name in options.listed if pack.cards[name].kind == "illuminati"]
    # Drawn even when the player has chosen, so that a seed gives everyone the same decks.
    dealt = chance.cards.pick(listed or pack.of_kind("illuminati"))
    groups, plots = shuffled_decks(pack, options, chance.cards)
    first = next(n for n, name in enumerate(groups) if _may_be_first(pack.cards[name]))  # L1.3
    kept = [*groups[first : first + 1 + options.deck_size * options.cards_a_turn], *plots]
    state = bare_table(pack, options, chance, [options.illuminati or dealt], kept)
    puppet = state.group_deck[-1]
    zones.attach(state, puppet, Arrow(state.active.illuminati, "east"), "dealt")
    if state.plot_deck:
        _open_with(state, state.plot_deck[-1])
    push(state, Step("round"))
    return state


def _open_with(state: State, plot: str) -> None:
    """L1.5"""
    card = state.card(plot)
    zones.put(state, plot, "turned", "drawn")
    state.emit(CardsTurned(event="cards_turned", flip=False))
    if card.goals:
        zones.put(state, plot, "goals", "adopted")
    elif card.colour:
        put_in_force(state, plot)
    elif card.is_strike:
        zones.put(state, plot, "discards", "spared")
    else:
        zones.put(state, plot, "hand", "kept")


def put_in_force(state: State, order: str) -> None:
    zones.put(state, order, "table", "played", NOBODY)
    durations.begin(state, Draft(Viewpoint(order, NOBODY), 0))
