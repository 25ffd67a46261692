"""Gathers the effects in force: abilities of cards in play, and plays that last."""

from game.rules.core.memo import remembered
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import (
    ALWAYS,
    Clause,
    Effect,
    Selector,
    Situation,
    first_traits,
    is_only,
    is_steady,
)
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting, Viewpoint

SELF: Selector = (Clause(relations=("self",), any_kind=True),)
SILENCING = ("silence", "paralyze")
_TEMPORARY = ("action", "next_action", "attack", "next_attack", "turn", "next_turn", "token_step")
_FAMILIES = {
    **dict.fromkeys(("add", "set", "raise", "multiply", "go_global", "grow"), "stat"),
    **dict.fromkeys(("gain", "lose", "realign", "flip", "recast"), "trait"),
}
_ON_THE_FACE = ("trait", "defenceless", "add_arrow", "all_arrows", "seal_arrows", "idle")


class EffectInForce:
    """An effect where it is read. It never changes, so states share it."""

    def __init__(
        self, effect: Effect, at: Viewpoint, holds: Selector = (), temporary: bool = False
    ) -> None:
        self.effect, self.at, self.temporary = effect, at, temporary
        # It sleeps unless its linked card fits this (N7.5).
        self.holds = holds
        self.family: str = _family(effect)
        # It counts whatever a number is wanted for.
        self.constant = not effect.use and effect.during == ALWAYS
        # It may change what a card's face shows.
        self.shows = self.family in (*_ON_THE_FACE, *SILENCING) or (
            self.family == "stat" and self.constant
        )
        # The few cards that it could be on, where its words name them.
        self.only = _named(effect.who, at)
        # It is on no card that lacks all of these.
        self.first_traits = first_traits(effect.who)
        # Which cards it is on can be told once, from their traits and where they lie.
        self.steady = is_steady(effect.who)
        # What it does to a number goes by no other number, and by no count of cards.
        self.fixed = self.steady and not (
            effect.per or effect.like or effect.instead_of or effect.kind == "go_global"
        )
        # It is left out on some basis other than "now".
        self.passing = temporary or effect.except_goals
        # Only the kind of an attack decides whether it has a say in it.
        self.on_any_cards = effect.during == Situation(effect.during.attacks)
        # What is only ever worked out for a purpose has its proviso tried then.
        self.may_sleep = bool(holds or (effect.provided and not (effect.stats and effect.use)))


# Some effects, after the facts that they follow from.
_Kept = tuple[object, list[EffectInForce]]


def _family(effect: Effect) -> str:
    if effect.kind == "forbid" and effect.wholly:
        return "no_entry"
    if effect.kind == "disloyal" and not effect.traits:
        return "no_closeness"
    return _FAMILIES.get(effect.kind, effect.kind)


def _named(who: Selector, at: Viewpoint) -> tuple[str, ...] | None:
    if is_only(who, "self"):
        return (at.source,)
    return at.cards if is_only(who, "chosen", "linked") else None


def gather(state: State) -> list[EffectInForce]:
    """Plays come first, oldest first, so that a master's hold on its puppets has the last word."""
    cards = state.pack.cards
    links = {card: linked_to(state, card) for card in state.links} if state.links else {}
    forces = [*_of_plays(state)] if state.lasting else []
    for seat in range(len(state.players)):
        forces += _of_seat(state, seat, links)
    for key in state.targets:
        if (card := cards[key]).self_regarding:
            forces += _about_itself(card, key)
    for key in state.uncontrolled:  # only its instructions hold (N3.10, N1.15)
        forces += filter(_is_instruction, _about_itself(cards[key], key))
        if cards[key].while_uncontrolled:
            forces += _in_the_open(cards[key], key)
    if state.pack.minding_tokens:
        return [f for f in forces if not f.effect.ready or f.at.source in state.tokens]
    return forces


def _of_plays(state: State) -> list[EffectInForce]:
    """One lies dormant while its Group is out of play, unless it was made for that (N7.8)."""
    out_of_play = state.uncontrolled
    for player in state.players:
        out_of_play += player.waiting
    away = state.lasting_plays().cards.intersection(out_of_play)
    facts = (state.lasting, away)
    kept: _Kept | None = state.memo.get("forces of plays")
    if kept and kept[0] == facts:
        return kept[1]
    forces: list[EffectInForce] = []
    for each in state.lasting:
        if away.isdisjoint(each.at.cards) or "hand" in state.play_of(each).among:
            forces += _of_lasting(state.card(each.at.source), each)
    state.memo["forces of plays"] = facts, forces
    return forces


def _of_seat(state: State, seat: int, links: dict[str, tuple[str, ...]]) -> list[EffectInForce]:
    """They are kept, as a change seldom touches more than one seat."""
    player, cards = state.players[seat], state.pack.cards
    facts = (in_play := player.in_play, player.plots, player.waiting, links)
    kept: _Kept | None = state.memo.get(("forces", seat))
    if kept and kept[0] == facts:
        return kept[1]
    forces = [*_of_cards_in_play(state, seat, in_play, links)]
    for key in player.plots:
        if (card := cards[key]).abilities and card.kind == "plot":
            forces += _of_card(card, key, seat, ())
    for key in player.waiting:
        if (card := cards[key]).self_regarding:
            forces += _about_itself(card, key)
    state.memo["forces", seat] = facts, forces
    return forces


def _of_cards_in_play(
    state: State, seat: int, in_play: tuple[str, ...], links: dict[str, tuple[str, ...]]
) -> list[EffectInForce]:
    """These are kept too, as most changes are to a hand."""
    facts = (in_play, links)
    kept: _Kept | None = state.memo.get(("forces in play", seat))
    if kept and kept[0] == facts:
        return kept[1]
    forces: list[EffectInForce] = []
    for key in in_play:
        if (card := state.pack.cards[key]).abilities:
            forces += _of_card(card, key, seat, links.get(key, ()))
    state.memo["forces in play", seat] = facts, forces
    return forces


def _is_instruction(force: EffectInForce) -> bool:
    if force.family in ("no_master", "any_side", "reprieve"):
        return True
    return force.effect.drawback or (bool(force.effect.stats) and force.constant)


def linked_to(state: State, card: str) -> tuple[str, ...]:
    """A link to a Group that has gone back to hand lies dormant (N7.8)."""
    host = state.links.get(card)
    return (host,) if host and state.controller(host) != NOBODY else ()


@remembered
def _of_lasting(card: Card, lasting: Lasting) -> tuple[EffectInForce, ...]:
    play = card.plays[lasting.play]
    temporary = play.lasts in _TEMPORARY
    holds = play.holds if "five_steps" in card.switches else play.condition  # X3.1
    at = lasting.at
    if play.lasts == "zap":  # it is read as its victim's card
        at = Viewpoint(at.source, at.rival)
    return tuple(EffectInForce(effect, at, holds, temporary) for effect in play.standing)


@remembered
def _in_the_open(card: Card, key: str) -> tuple[EffectInForce, ...]:
    return tuple(EffectInForce(each, Viewpoint(key, NOBODY)) for each in card.while_uncontrolled)


@remembered
def _of_card(card: Card, key: str, seat: int, linked: tuple[str, ...]) -> tuple[EffectInForce, ...]:
    at, holds = Viewpoint(key, seat, linked), card.link if card.kind == "resource" else ()
    in_play = (each for each in card.abilities if each not in card.while_uncontrolled)
    abilities = (effect for effect in in_play if not (effect.unlinked and linked))
    return tuple(EffectInForce(e, at, () if e.kind == "depend" else holds) for e in abilities)


@remembered
def _about_itself(card: Card, key: str) -> tuple[EffectInForce, ...]:
    return tuple(EffectInForce(effect, Viewpoint(key, NOBODY)) for effect in card.self_regarding)
