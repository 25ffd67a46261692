"""Moves cards and money from place to place, and tells of each move."""

from typing import Literal

from game.rules.classic.state import FACE_DOWN, State
from game.rules.core.events import BANK
from game.rules.core.events.classic import HandShrank, MoneyMoved
from game.rules.core.events.common import CardMoved, Private
from game.rules.core.structure import Arrow

Zone = Literal["deck", "pool", "hand", "structure", "aside", "dead", "discards", "pile"]

# With hidden money, these sums would tell what a treasury holds.
_UNSEEN_MONEY = ("transfer", "lost", "plundered")
# Told to no seat. None would not do, as it stands for the onlooker.
_NOBODY = -1


def move_money(state: State, source: str, target: str, amount: int, reason: str) -> None:
    if not amount:
        return
    if source != BANK:
        state.money[source] -= amount
    if target != BANK:
        state.money[target] = state.money.get(target, 0) + amount
    moved = MoneyMoved(
        event="money_moved", source=source, target=target, amount=amount, reason=reason
    )
    if state.options.hidden_money and not state.solo and reason in _UNSEEN_MONEY:
        owner = state.seat_of(source)
        seat = _NOBODY if owner is None else owner
        moved.update({"amount": 0, "private": Private(seat=seat, amount=amount)})
    state.emit(moved)


def put(state: State, card: str, zone: Zone, reason: str, *, reveals: bool = False) -> None:
    """Lay down, outside the structure, a card just taken from elsewhere. It keeps no money."""
    if zone == "hand":
        give(state, card, state.turn.seat, reason, reveals=reveals)
        return
    if card in state.money:
        move_money(state, card, BANK, state.money[card], "lost")
    match zone:
        case "pool":
            state.pool.append(card)
        case "deck":
            state.deck.insert(0, card)
        case "dead":
            state.dead.append(card)
        case "discards":
            state.discards.append(card)
        case "pile":
            state.pile.append(card)
            state.pile_count += 1
    state.emit(CardMoved(event="card_moved", card=card, to=zone, reason=reason, reveals=reveals))


def give(state: State, special: str, seat: int, reason: str, *, reveals: bool = False) -> None:
    """Among rivals, only the receiver is told which card it is."""
    state.players[seat].hand.append(special)
    moved = CardMoved(
        event="card_moved", card=special, to="hand", reason=reason, reveals=reveals, seat=seat
    )
    if not state.solo:
        moved.update({"card": FACE_DOWN, "private": Private(seat=seat, card=special)})
    state.emit(moved)


def take_from_hand(state: State, special: str, seat: int) -> None:
    player = state.players[seat]
    player.hand.remove(special)
    player.face_up = tuple(card for card in player.face_up if card != special)
    if not state.solo:
        state.emit(
            HandShrank(
                event="hand_shrank",
                seat=seat,
                card=FACE_DOWN,
                private={"seat": seat, "card": special},
            )
        )


def draw(state: State, count: int) -> None:
    """Groups become uncontrolled and Specials are kept; an empty deck gives nothing (C4.3)."""
    for _ in range(min(count, len(state.deck))):
        card = state.deck.pop()
        if state.card(card).kind == "group":
            put(state, card, "pool", "drawn", reveals=True)
        else:
            give(state, card, state.turn.seat, "kept", reveals=True)


def discard(state: State, special: str, reason: str) -> None:
    seat = next(seat for seat, player in enumerate(state.players) if special in player.hand)
    take_from_hand(state, special, seat)
    put(state, special, "discards", reason)


def attach(state: State, card: str, arrow: Arrow, reason: str) -> None:
    player = state.owner(arrow.master)
    assert player is not None
    player.structure = player.structure.with_puppet(card, state.card(card).exits, arrow)
    state.emit(
        CardMoved(
            event="card_moved",
            card=card,
            to="structure",
            reason=reason,
            reveals=False,
            master=arrow.master,
            side=arrow.side,
        )
    )


def remove_group(state: State, card: str, zone: Zone, reason: str) -> None:
    """Take a Group from the pool or a structure. Its descendants become uncontrolled (C7.6)."""
    owner = state.owner(card)
    orphans = []
    if owner is None:
        state.pool.remove(card)
    else:
        orphans = owner.structure.branch(card)[1:]
        owner.structure = owner.structure.without_branch(card)
    put(state, card, zone, reason)
    for orphan in orphans:
        put(state, orphan, "pool", "orphaned")
