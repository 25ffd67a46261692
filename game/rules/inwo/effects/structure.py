"""Effects that bring cards into play, move them, or take them away."""

from game.rules.core import branches
from game.rules.core.decisions import Reason
from game.rules.core.engine import Step, push
from game.rules.core.structure import Arrow
from game.rules.inwo import destruction, joining, moving, zones
from game.rules.inwo.effects.deed import Handler, affected
from game.rules.inwo.records import NOBODY, Attack, Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def _discard(state: State, effect: Effect, made: Draft) -> None:
    for card in affected(Survey(state), effect, made.at):
        if card != made.at.source or card not in state.table:
            zones.discard(state, card, "removed")


def _destroy(state: State, effect: Effect, made: Draft) -> None:
    """Nobody has the credit, unless their Illuminati is like the one named."""
    survey, at = Survey(state), made.at
    credited = effect.like and survey.matches(effect.like, state.players[at.seat].illuminati, at)
    for card in affected(survey, effect, at):
        if state.controller(card) != NOBODY and state.card(card).kind != "illuminati":
            destruction.destroy(state, card, at.seat if credited else NOBODY)


def _something_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    return None if affected(survey, effect, at) else Reason("nothing_to_pick")


def _detach(state: State, effect: Effect, made: Draft) -> None:
    linked = [each.at.source for each in state.lasting if each.at.cards == made.at.cards]
    for card in Survey(state).find(effect.who, made.at, linked):
        zones.discard(state, card, "removed")


def _welcome_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    state, card = survey.state, at.cards[0]
    reviving = any(play.effect("revive") for play in state.card(at.source).plays)
    refusal = zones.entry_refusal(state, card)
    if refusal and not (reviving and refusal.code == "copy_destroyed"):
        return refusal
    if state.attack:
        return Reason("not_in_attack")
    return (
        joining.ban(survey, Attack("control", at.seat, card))
        if state.card(card).kind == "group"
        else None
    )


def _take_over_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    if state.card(at.cards[0]).kind == "group" and not state.players[at.seat].structure.open_arrows:
        return Reason("structure_full")
    return _welcome_refusal(survey, effect, at)


def _take_over(state: State, _effect: Effect, made: Draft) -> None:
    card = made.at.cards[0]
    if state.card(card).kind == "group":
        push(state, Step("capture", card))
    else:
        moving.take_resource(state, card, made.at.seat)


def _take_linked(state: State, effect: Effect, made: Draft) -> None:
    _take_over(state, effect, made)
    zones.set_link(state, made.at.cards[0], made.at.source)


def _replace(state: State, _effect: Effect, made: Draft) -> None:
    node = state.players[made.at.seat].structure.nodes[made.at.source]
    zones.discard(state, made.at.source, "paid")
    moving.seat_group(state, made.at.cards[0], Arrow(node.master, node.facing))


def _revive(state: State, _effect: Effect, made: Draft) -> None:
    """The original stops counting as destroyed, whether it comes back itself or a copy does."""
    fallen = state.fallen_namesake(made.at.cards[0])
    assert fallen is not None
    zones.put(
        state, fallen.card, "target" if fallen.card in made.at.cards else "discards", "revived"
    )


def _relieve(state: State, effect: Effect, made: Draft) -> None:
    for card in affected(Survey(state), effect, made.at):
        (destruction.relieve if effect.kind == "relieve" else destruction.relieve_later)(
            state, card
        )


def _move_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    room = branches.destinations(survey.state.active.structure, at.cards[0])
    return None if room else Reason("structure_full")


def _rearrange_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    return None if survey.state.active.structure.groups else Reason("nothing_to_pick")


HANDLERS: dict[Kind, Handler] = {
    "discard": Handler(_discard, _something_refusal),
    "destroy": Handler(_destroy),
    "detach": Handler(_detach),
    "unlink": Handler(lambda state, _, made: zones.set_link(state, made.at.source, "")),
    "take_over": Handler(_take_over, _take_over_refusal),
    "take_linked": Handler(_take_linked, _take_over_refusal),
    "replace": Handler(_replace, _welcome_refusal),
    "revive": Handler(_revive),
    "relieve": Handler(_relieve),
    "relieve_later": Handler(_relieve),
    "move": Handler(
        lambda state, _, made: push(state, Step("move", made.at.cards[0], moving.FREE)),
        _move_refusal,
    ),
    "rearrange": Handler(lambda state, *_: branches.begin_rearranging(state), _rearrange_refusal),
}
