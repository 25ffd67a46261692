"""Effects that bring cards into play, move them, or take them away."""

from game.rules.core import branches
from game.rules.core.decisions import Reason, because
from game.rules.core.engine import Step, push
from game.rules.inwo import (
    destruction,
    indestructible,
    joining,
    masters,
    moving,
    rehoming,
    relief,
    vacancies,
    zaps,
    zones,
)
from game.rules.inwo.effects import cancels
from game.rules.inwo.effects.deed import Handler, affected, afterwards
from game.rules.inwo.grammar import Effect, is_only
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _discardable(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    return [card for card in affected(survey, effect, at) if not masters.is_stuck(survey, card)]


def _discard(state: State, effect: Effect, made: Draft) -> None:
    for card in _discardable(Survey(state), effect, made.at):
        if card != made.at.source or card not in state.table:
            zones.discard(state, card, "removed")


def _destroy(state: State, effect: Effect, made: Draft) -> None:
    """Nobody has the credit, but an Illuminati like the one named, or the other `side`."""
    survey, at = Survey(state), made.at
    credited = effect.like and survey.matches(effect.like, state.players[at.seat].illuminati, at)
    credit = _opponent(state, at) if effect.side else at.seat if credited else NOBODY
    doomed = _doomed(survey, effect, at)
    for card in _weakest(survey, doomed, effect.amount) if effect.amount else doomed:
        if state.controller(card) != NOBODY and state.card(card).kind != "illuminati":
            if effect.wholly:
                cancels.cancel_announced_action(state, card)
            destruction.destroy(state, card, credit)


def _weakest(survey: Survey, cards: list[str], count: int) -> list[str]:
    """Dice break ties."""
    chosen: list[str] = []
    while len(chosen) < count and (left := [card for card in cards if card not in chosen]):
        least = min(map(survey.power, left))
        chosen.append(
            survey.state.chance.pick_by_dice([c for c in left if survey.power(c) == least])
        )
    return chosen


def _pass_on(state: State, _effect: Effect, made: Draft) -> None:
    """Every rival is as likely as another to roll highest, so one pick by dice stands for that."""
    card, seat = made.at.source, made.at.seat
    rivals = tuple(n for n in state.rivals_of(seat) if not zaps.entry_refusal(state, card, n))
    if state.controller(card) == seat and rivals:
        zones.set_link(state, card, "")
        zones.put(state, card, "resources", "taken", state.chance.pick_by_dice(rivals))


def _doomed(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    return [
        c
        for c in affected(survey, effect, at)
        if not indestructible.is_spared(survey, c, at.source)
    ]


def _unlink(state: State, _effect: Effect, made: Draft) -> None:
    """A card that lets go of a Group in order to destroy it stays with one that cannot be."""
    for each in state.lasting if made.at.source in state.table else ():
        if each.at.source == made.at.source:
            zones.end(state, each.at.source, each.play, each.at.cards)
    destroying = state.play_of(made).effect("destroy")
    if not destroying or _doomed(Survey(state), destroying, made.at):
        zones.set_link(state, made.at.source, "")


def _opponent(state: State, at: Viewpoint) -> int:
    """Who is on the other side from a card, in the attack that is under way or has just ended."""
    attack, seat = state.attack, state.turn.defender
    if attack:
        defends = at.source in attack.on_side("oppose")
        seat = attack.seat if defends else state.controller(attack.target)
    return NOBODY if seat == at.seat else seat


def _discard_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    return None if _discardable(survey, effect, at) else Reason("nothing_to_pick")


def _detach(state: State, effect: Effect, made: Draft) -> None:
    linked = [each.at.source for each in state.lasting if each.at.cards == made.at.cards]
    for card in Survey(state).find(effect.who, made.at, linked):
        zones.discard(state, card, "removed")


def welcome_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    state, card = survey.state, at.cards[0]
    reviving = any(play.effect("revive") for play in state.card(at.source).plays)
    refusal = zones.entry_refusal(state, card, at.seat)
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
    """A Resource that names what it can be linked to goes to nothing else."""
    state, card = survey.state, at.cards[0]
    hosts = state.card(card).link
    if effect.to == "link" and not survey.matches(hosts, at.source, Viewpoint(card, at.seat)):
        return because("nothing_to_link", card)
    if state.card(card).kind == "group" and not vacancies.has_room(state, at.seat, card):
        return Reason("structure_full")
    return welcome_refusal(survey, effect, at)


def _take_over(state: State, effect: Effect, made: Draft) -> None:
    card, seat = made.at.cards[0], made.at.seat
    if effect.further:
        push(state, Step("first_tokens", card))
    if state.card(card).kind == "group":
        push(state, Step("capture", card, _sponsor(state, made), seat))
    elif effect.to == "link":  # a link cannot lie face down
        moving.take_resource(state, card, seat)
    else:
        moving.receive_resource(state, card, seat)
    if effect.to == "link":
        zones.set_link(state, card, made.at.source)


def _sponsor(state: State, made: Draft) -> str:
    """A payer that had to have room for a Group becomes its master."""
    charges = (charge for price in state.play_of(made).prices for charge in price)
    needs_room = any(is_only(charge.who, "roomy") for charge in charges)
    return made.payers[0] if needs_room and made.payers else ""


def _forge_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """A Group can be divided only if it is in play, and whole."""
    state, card = survey.state, at.cards[0]
    original = zones.twin_in_play(state, card)
    is_whole = original and not zones.is_twinned(state, original)
    return None if is_whole or state.card(card).kind != "group" else Reason("nothing_to_pick")


def _revive(state: State, _effect: Effect, made: Draft) -> None:
    """The original stops counting as destroyed, whether it comes back itself or a copy does."""
    fallen = state.fallen_namesake(made.at.cards[0])
    if fallen is None:
        return
    held: zones.Zone = "target" if state.solo else "waiting"
    zone = held if fallen.card in made.at.cards else "discards"
    zones.put(state, fallen.card, zone, "revived", made.at.seat)


def _relieve(state: State, effect: Effect, made: Draft) -> None:
    for card in affected(Survey(state), effect, made.at):
        if effect.kind == "relieve":
            relief.give(state, card, made.at.seat)
        else:
            destruction.relieve_later(state, card)


def _relief_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    barred = (card for card in at.cards if destruction.is_beyond_relief(survey.state, card))
    return next((Reason("relief_barred", card) for card in barred), None)


def _ways_to_move(effect: Effect) -> tuple[str, ...]:
    """Under the same master if it is `like` that; with `further`, into any structure."""
    if effect.further:
        return rehoming.AT_HOME, rehoming.ABROAD
    return (rehoming.SLIDE,) if effect.like else (rehoming.AT_HOME,)


def _move(state: State, effect: Effect, made: Draft) -> None:
    if not state.structure_of(card := made.at.cards[0]):
        return
    if effect.further or effect.like:
        push(state, rehoming.step_for(card, made.at.seat, *_ways_to_move(effect)))
    else:
        push(state, Step("move", card, moving.FREE, made.at.seat))


def _move_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    state, card = survey.state, at.cards[0]
    if effect.whose == "rivals" and state.card(state.master_of(card)).kind == "illuminati":
        return Reason("nothing_to_pick")
    able = any(rehoming.is_possible(state, card, at.seat, way) for way in _ways_to_move(effect))
    return None if able else Reason("structure_full")


def _rearrange(state: State, effect: Effect, made: Draft) -> None:
    """No structure is taken apart in the middle of an attack."""
    if effect.whose != "everyone":
        branches.begin_rearranging(state, state.turn.seat)
        return
    first = max(made.at.seat, 0)
    seats = () if state.attack else (first, *state.rivals_of(first))
    afterwards(state, *(Step("may_rearrange", seat=seat) for seat in seats), Step("comply"))


def _rearrange_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    able = effect.whose == "everyone" or survey.state.active.structure.groups
    return None if able else Reason("nothing_to_pick")


HANDLERS: dict[Kind, Handler] = {
    "discard": Handler(_discard, _discard_refusal),
    "destroy": Handler(_destroy),
    "pass_on": Handler(_pass_on),
    "detach": Handler(_detach),
    "unlink": Handler(_unlink),
    "take_over": Handler(_take_over, _take_over_refusal),
    "forge": Handler(refusal=_forge_refusal),
    "revive": Handler(_revive),
    "relieve": Handler(_relieve, _relief_refusal),
    "relieve_later": Handler(_relieve),
    "move": Handler(_move, _move_refusal),
    "rearrange": Handler(_rearrange, _rearrange_refusal),
}
