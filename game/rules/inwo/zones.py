"""Moves cards from place to place, and tells of each move."""

from typing import Any, Literal

from game.rules.core.decisions import Reason
from game.rules.core.engine import Step, push
from game.rules.core.structure import Arrow
from game.rules.inwo import tokens, values
from game.rules.inwo.records import NOBODY, Fallen, Lasting
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

Zone = Literal["turned", "target", "hand", "waiting", "resources", "goals", "table", "discards"]


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    if card not in cards:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _take(state: State, card: str) -> None:
    """Take a card from wherever it lies, outside a structure."""
    if state.card(card).kind == "plot":
        state.plot_deck, state.turned = (
            _without(state.plot_deck, card),
            _without(state.turned, card),
        )
        for player in state.players:
            player.plots, player.goals = _without(player.plots, card), _without(player.goals, card)
    else:
        state.group_deck = _without(state.group_deck, card)
        state.targets = _without(state.targets, card)
        for player in state.players:
            player.waiting = _without(player.waiting, card)
            player.resources = _without(player.resources, card)
    state.discards = _without(state.discards, card)
    state.table.pop(card, None)
    if any(each.card == card for each in state.fallen):
        state.fallen = tuple(each for each in state.fallen if each.card != card)


def _tell(state: State, card: str, zone: str, reason: str, **fields: Any) -> None:
    state.emit("card_moved", card=card, to=zone, reason=reason, **({"reveals": False} | fields))


def put(state: State, card: str, zone: Zone, reason: str, seat: int | None = None) -> None:
    seat = state.turn.seat if seat is None else seat
    reveals = card in state.plot_deck or card in state.group_deck
    _take(state, card)
    tokens.clear(state, card)
    match zone:
        case "turned":
            state.turned += (card,)
        case "target":
            state.targets += (card,)
        case "hand":
            state.players[seat].plots += (card,)
        case "waiting":
            state.players[seat].waiting += (card,)
            state.turn.resting += (card,)
        case "resources":
            state.players[seat].resources += (card,)
        case "goals":
            state.players[seat].goals += (card,)
        case "table":
            state.table[card] = seat
        case "discards":
            state.discards += (card,)
    _tell(state, card, zone, reason, seat=seat, reveals=reveals)
    if zone == "discards":
        forget(state, card)


def attach(state: State, card: str, arrow: Arrow, reason: str) -> None:
    seat = state.controller(arrow.master)
    _take(state, card)
    player = state.players[seat]
    player.structure = player.structure.with_puppet(card, values.exits(Survey(state), card), arrow)
    _tell(state, card, "structure", reason, seat=seat, master=arrow.master, side=arrow.side)


def bury(state: State, fallen: Fallen) -> None:
    _take(state, fallen.card)
    tokens.clear(state, fallen.card)
    state.fallen += (fallen,)
    _tell(state, fallen.card, "dead" if fallen.credit == NOBODY else "kills", "destroyed")
    passing = tuple(
        each
        for each in state.lasting
        if each.at.cards == (fallen.card,) and state.play_of(each).lasts in ("turn", "next_turn")
    )
    forget(state, fallen.card, sparing=passing)  # N11.13


def uproot(state: State, card: str) -> list[str]:
    """Take a Group's branch off the grid, and return those that were below it."""
    for player in state.players:
        if card in player.structure:
            below = player.structure.branch(card)[1:]
            player.structure = player.structure.without_branch(card)
            return below
    return []


def resources_on(state: State, card: str) -> list[str]:
    """Those linked to a Group, or lent to it for good."""
    lent = (
        each.at.source
        for each in state.lasting
        if card in each.at.cards and state.play_of(each).lasts == "linked"
    )
    linked = (source for source, host in state.links.items() if host == card)
    return [each for each in dict.fromkeys((*linked, *lent)) if state.card(each).kind == "resource"]


def discard(state: State, card: str, reason: str, *, with_puppets: bool = False) -> None:
    """Linked Resources go too; puppets go back to hand unless they share its fate (N24.12)."""
    seat, resources = state.controller(card), resources_on(state, card)
    below = uproot(state, card)
    put(state, card, "discards", reason)
    for each in below:
        if with_puppets:
            discard(state, each, "dragged_down")
        else:
            put(state, each, "waiting", "orphaned", seat)
    for resource in resources:
        discard(state, resource, "dragged_down")
    if state.card(card).kind == "resource" and seat != NOBODY:
        push(state, Step("window", card, "lost", seat))


def burn(state: State, deck: str, count: int) -> None:
    """Discard from the top of a deck, unseen."""
    cards = state.deck(deck)
    state.set_deck(deck, cards[:-count])
    state.unseen_discards += cards[-count:]
    state.emit("deck_burned", deck=deck, amount=count)


def set_link(state: State, card: str, host: str) -> None:
    if host:
        state.links[card] = host
    elif not state.links.pop(card, ""):
        return
    state.emit("linked", card=card, host=host)


def forget(state: State, card: str, sparing: tuple[Lasting, ...] = ()) -> None:
    """A card that leaves the game takes its links and its status with it."""
    for source, host in list(state.links.items()):
        if card in (source, host):
            set_link(state, source, "")
    state.devastated = _without(state.devastated, card)
    if attack := state.attack:
        state.attack = attack._replace(supports=tuple(s for s in attack.supports if s.card != card))
    for each in [each for each in state.lasting if each not in sparing]:
        play = state.play_of(each)
        outlives = state.card(card).kind != "plot" and (
            play.automatic or play.lasts in ("attack", "turn")
        )
        if card in (*each.at.cards, each.partner) or (card == each.at.source and not outlives):
            end(state, each.at.source, each.play, each.at.cards)
            if play.effect("store") and card == each.at.source:
                put(state, each.at.cards[0], "discards", "dragged_down")


def end(state: State, source: str, play: int, cards: tuple[str, ...]) -> None:
    """End a lasting play. Its Plot is discarded when the table is next tidied."""
    key = (source, play, cards)
    kept = tuple(e for e in state.lasting if (e.at.source, e.play, e.at.cards) != key)
    if len(kept) < len(state.lasting):
        state.lasting = kept
        state.emit("effect_ended", card=source, cards=list(cards))


def entry_refusal(state: State, card: str) -> Reason | None:
    """Why a Group or Resource cannot come into play (N16.1, N16.4)."""
    printed = state.card(card)
    single = printed.kind == "group" or "Unique" in printed.tags
    if printed.ability("many") or not (single or printed.one_per == "player"):
        return None
    players = state.players if single else [state.active]
    if any(state.card(each).name == printed.name for p in players for each in p.in_play):
        return Reason("copy_in_play", card)
    if single and state.fallen_namesake(card) and not printed.ability("replaceable"):
        return Reason("copy_destroyed", card)
    return None
