"""Turns a copy of the state into what one seat may know of it."""

from dataclasses import replace
from itertools import filterfalse

from game.rules.core.chance import Chance
from game.rules.inwo.cards import CARD_BACK, FACE_DOWN, Card, Pack
from game.rules.inwo.state_fields import StateFields
from game.rules.inwo.state_parts import Deal, Draft, Viewpoint


class _KnownCards(dict[str, Card]):
    """A card that was seen once, and has since been hidden again, shows its back."""

    def __missing__(self, _key: str) -> Card:
        return CARD_BACK


def conceal(state: StateFields, seat: int | None) -> None:
    hidden = _turn_face_down(state, seat)
    if copies := state.pack.copies:  # the spares would tell which Plots are in the game
        hidden |= copies.difference(state.table, state.discards, (s.card for s in state.steps))
    if state.looker != seat:
        state.looking = ()  # even their number would tell how many cards of a hand qualify
    if state.deal:
        state.deal = _as_offered(state, state.deal, seat)
        hidden.difference_update(state.deal.cards)
    # A Plot that was taken into a hand as it was played stays known until that play is over.
    hidden.difference_update(state.looking, (each.at.source for each in state.pending))
    if not state.solo:
        _forget_intentions(state, seat, hidden)
    pack = state.pack
    known = filterfalse(hidden.__contains__, pack.cards)
    cards = _KnownCards({key: pack.cards[key] for key in known})
    cards[FACE_DOWN] = CARD_BACK
    state.pack = Pack(
        pack.name, pack.alignments, pack.attributes, cards, plot_names=pack.plot_names
    )
    state.chance = Chance.seeded(0)


def _as_offered(state: StateFields, deal: Deal, seat: int | None) -> Deal:
    """A seat sees the other's changes only once they are offered, and a third seat no card."""
    if seat not in deal.seats:
        return deal._replace(cards=(), offered=None, pledges=deal.offered_pledges)
    waiting = any(step.name == "haggle" and step.seat != seat for step in state.steps[-1:])
    return (
        deal._replace(cards=deal.offered or (), pledges=deal.offered_pledges) if waiting else deal
    )


def _turn_face_down(state: StateFields, seat: int | None) -> set[str]:
    hidden = set[str]()

    def face_down(cards: tuple[str, ...]) -> tuple[str, ...]:
        """Exposed cards come first, as their place in a hand would tell what lies between."""
        if not cards:
            return cards
        shown = tuple(filter(cards.__contains__, state.exposed))
        hidden.update(cards)
        return shown + (FACE_DOWN,) * (len(cards) - len(shown))

    state.unseen_discards = face_down(state.unseen_discards)
    state.plot_deck, coming = face_down(state.plot_deck), state.coming
    unseen = len(state.group_deck) - len(coming)
    state.group_deck = face_down(state.group_deck[:unseen]) + state.group_deck[unseen:]
    for other, player in enumerate(state.players):
        player.plot_deck = face_down(player.plot_deck)
        player.group_deck = face_down(player.group_deck)
        if other != seat:
            player.plots, player.waiting = face_down(player.plots), face_down(player.waiting)
            player.stash, player.intel = face_down(player.stash), ()
    return hidden.difference(state.exposed)


def _forget_intentions(state: StateFields, seat: int | None, hidden: set[str]) -> None:
    """What other seats have picked in secret, or are only thinking of playing."""

    def unnamed(at: Viewpoint) -> Viewpoint:
        return at._replace(cards=(FACE_DOWN,) * len(at.cards))

    def announced(made: Draft) -> Draft:
        secret = made.at.seat != seat and state.play_of(made).secret
        return made._replace(at=unnamed(made.at)) if secret else made

    state.forget_derived()
    state.pending = tuple(map(announced, state.pending))
    state.lasting = tuple(
        each._replace(at=unnamed(each.at))
        if each.at.seat != seat and state.play_of(each).secret
        else each
        for each in state.lasting
    )
    gathering_relief = bool(state.steps) and state.steps[-1].name == "relief"
    if state.draft and state.draft.at.seat != seat and not gathering_relief:
        state.draft = None
    if state.attack and state.attack.target in hidden:
        state.attack = None
    state.steps = [s._replace(card=FACE_DOWN) if s.card in hidden else s for s in state.steps]
    state.turn.sealed = tuple((n, c if n == seat else FACE_DOWN) for n, c in state.turn.sealed)
    options = state.options
    if options.lineup:
        own = tuple(deck if n == seat else None for n, deck in enumerate(options.lineup))
        state.options = replace(options, lineup=own)
