"""Dealing a game from the players' own decks (N2) or from One Big Deck (N3)."""

from collections import Counter

from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.common import GameStarted
from game.rules.core.events.inwo_rivals import LeadsClashed
from game.rules.core.structure import Arrow, Structure
from game.rules.inwo import masters, zones
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList, Options
from game.rules.inwo.rivals import order
from game.rules.inwo.solitaire.setup import identify
from game.rules.inwo.state import State
from game.rules.inwo.state_fields import Player, Turn
from game.rules.inwo.survey import Survey

PLAYERS = range(2, 7)
PLOTS_DEALT = 3
GROUPS_DEALT = {"own": 6, "shared": 10}
UNCONTROLLED = 4
COPIES_OF_ILLUMINATI = 3
# The tag of cards that One Big Deck does without (N3.9).
NOT_SHARED = "Unshared"


def basic_goal(players: int) -> int:
    """N2.10"""
    return 12 if players <= 3 else 11 if players == 4 else 10


def _decks(options: Options, stream: Stream) -> list[DeckList]:
    """A seat that has brought no deck is dealt one, of an Illuminati that is not yet in use."""
    brought = [*options.lineup, *[None] * options.players][: options.players]
    spare = list(options.stock)
    stream.shuffle(spare)
    spare.sort(key=lambda deck: any(b and b.illuminati == deck.illuminati for b in brought))
    stock = iter(spare * options.players)
    return [deck or next(stock) for deck in brought]


def _own_cards(deck: DeckList, seat: int, players: int) -> dict[str, str]:
    """Each seat numbers its copies apart, so that an identifier says nothing of other decks."""
    seen, found = Counter[str](), {}
    for name in (deck.illuminati, *deck.cards):
        number = seen[name] * players + seat + 1
        found[name if number == 1 else f"{name} #{number}"] = name
        seen[name] += 1
    return found


def big_deck(pack: Pack, options: Options) -> list[str]:
    """N3.1, N3.9"""
    cards = (pack.cards[name] for name in pack.in_game(options))
    return [
        card.name
        for card in cards
        if NOT_SHARED not in card.tags
        for _ in range(COPIES_OF_ILLUMINATI if card.kind == "illuminati" else 1)
    ]


def shuffle_in(state: State, seat: int, cards: list[str]) -> None:
    for name in ("plots", "groups"):
        deck = [*state.deck(name, seat), *(card for card in cards if state.card(card).deck == name)]
        state.chance.cards.shuffle(deck)
        state.set_deck(name, tuple(deck), seat)


def bare_table(pack: Pack, options: Options, chance: Chance, names: dict[str, str]) -> State:
    players = [Player(Structure("", {})) for _ in range(options.players)]
    turn = Turn(phase="setup", order=tuple(range(options.players)))
    state = State(options, pack.dealt(names, options), chance, players, turn=turn)
    state.emit(GameStarted(event="game_started", players=options.players))
    return state


def deal(pack: Pack, options: Options, seed: int) -> State:
    chance, seats = Chance.seeded(seed), range(options.players)
    if options.decks == "shared":
        names = identify(big_deck(pack, options))
        spares = {_spare(name, n): name for name in pack.of_kind("illuminati") for n in seats}
        state = bare_table(pack, options, chance, names | spares)
        shuffle_in(state, 0, list(names))
        picks = [*(Step("pick_illuminati", seat=seat) for seat in seats), Step("unveil")]
        push(state, Step("deal", using="plots"), Step("deal", using="groups"), *picks, *_OPENING)
        return state
    decks = _decks(options, chance.cards)
    in_game = set(pack.in_game(options))
    decks = [deck._replace(cards=tuple(c for c in deck.cards if c in in_game)) for deck in decks]
    owned = [_own_cards(deck, seat, options.players) for seat, deck in enumerate(decks)]
    state = bare_table(pack, options, chance, {k: n for each in owned for k, n in each.items()})
    for seat, (root, *others) in enumerate(owned):
        zones.enthrone(state, root, seat)
        shuffle_in(state, seat, others)
    push(state, Step("deal", using="plots"), *_OPENING)
    return state


def _deal(state: State, step: Step) -> None:
    plots = step.using == "plots"
    for seat in range(len(state.players)):
        count = PLOTS_DEALT if plots else GROUPS_DEALT[state.options.decks]
        for card in state.deck(step.using, seat)[::-1][:count]:
            zones.put(state, card, "hand" if plots else "waiting", "dealt", seat)


def _one_of_each(state: State, cards: list[str]) -> list[str]:
    return list({state.card(card).name: card for card in sorted(cards, reverse=True)}.values())[
        ::-1
    ]


def _ask_illuminati(state: State, step: Step) -> Decision:
    """N3.3. The offer is the same for all, so that it says nothing of what others hold or chose."""
    cards = _one_of_each(state, state.pack.of_kind("illuminati"))
    offers = (Choice("pick", option=state.card(card).name) for card in cards)
    return state.ask("illuminati", *offers, seat=step.seat)


def _seal(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.turn.sealed += ((step.seat, choice.card or choice.option),)


def _spare(name: str, seat: int) -> str:
    return f"{name} #{COPIES_OF_ILLUMINATI + seat + 1}"


def _unveil(state: State, _step: Step) -> None:
    """Where the deck has run out of a choice, another copy is found for it."""
    for seat, name in state.turn.sealed:
        copies = sorted(card for card in state.plot_deck if state.card(card).name == name)
        zones.enthrone(state, copies[0] if copies else _spare(name, seat), seat)
    state.turn.sealed = ()
    shuffle_in(state, 0, [])


def _leads(state: State, seat: int) -> list[str]:
    """N2.4, N3.4. The Groups that have been picked before are noted as tried."""
    own = state.options.decks == "own"
    cards = state.deck("groups", seat) if own else state.players[seat].waiting
    picked = {state.card(card).name for card in state.turn.tried}
    groups = [
        c for c in cards if state.card(c).kind == "group" and state.card(c).name not in picked
    ]
    survey, root = Survey(state), state.players[seat].illuminati
    return _one_of_each(state, [card for card in groups if not masters.ban(survey, root, card)])


def _call_for_leads(state: State, step: Step) -> None:
    seats = [n for n, p in enumerate(state.players) if not p.structure.groups and _leads(state, n)]
    if seats:
        asking = (Step(name, seat=seat) for seat in seats for name in ("see_leads", "pick_lead"))
        push(state, *asking, Step("show_leads"), step)


def _see_leads(state: State, step: Step) -> None:
    state.looking, state.looker = tuple(_leads(state, step.seat)), step.seat


def _ask_lead(state: State, step: Step) -> Decision:
    offers = [Choice("pick", card) for card in state.looking] or [DONE]
    return state.ask("lead", *offers, seat=step.seat)


def _show_leads(state: State, _step: Step) -> None:
    sealed, state.turn.sealed, state.looking = state.turn.sealed, (), ()
    names = Counter(state.card(card).name for _, card in sealed)
    for seat, card in sealed:
        if names[state.card(card).name] == 1:
            zones.attach(state, card, Arrow(state.players[seat].illuminati, "east"), "dealt")
        else:
            state.emit(LeadsClashed(event="leads_clashed", card=card, seat=seat))
        state.turn.tried += (card,)


def _stock_up(state: State, _step: Step) -> None:
    """A lead that clashed is not among the first six cards (N2.5). N3.5"""
    if state.options.decks == "shared":
        for card in state.group_deck[::-1][:UNCONTROLLED]:
            zones.put(state, card, "uncontrolled", "turned_up")
        return
    set_aside = [[c for c in p.group_deck if c in state.turn.tried] for p in state.players]
    for seat, player in enumerate(state.players):
        player.group_deck = tuple(c for c in player.group_deck if c not in set_aside[seat])
        shuffle_in(state, seat, [])
    _deal(state, Step("deal", using="groups"))
    for seat, cards in enumerate(set_aside):
        shuffle_in(state, seat, cards)


def _start(state: State, _step: Step) -> None:
    """N2.6, P1.1"""
    if state.shared_turns:
        push(state, Step("shared_turn"))
        return
    first = order.by_dice(state, list(state.turn.order))[0]
    state.turn.order = tuple(state.in_order(first))
    push(state, Step("standard_turn", seat=first, number=1))


_OPENING = (Step("leads"), Step("stock_up"), Step("start_play"))

RULES: Rulebook[State] = {
    "deal": _deal,
    "pick_illuminati": Question(_ask_illuminati, {"pick": _seal}),
    "unveil": _unveil,
    "leads": _call_for_leads,
    "see_leads": _see_leads,
    "pick_lead": Question(_ask_lead, {"pick": _seal, "done": finish}),
    "show_leads": _show_leads,
    "stock_up": _stock_up,
    "start_play": _start,
}
