"""Effects by which one Group takes the place of another."""

from game.rules.core.decisions import Reason, because
from game.rules.core.engine import Step, push
from game.rules.core.events import BANK
from game.rules.inwo import (
    joining,
    masters,
    moving,
    other_fates,
    succession,
    supply,
    tokens,
    vacancies,
    zaps,
    zones,
)
from game.rules.inwo.effects.decks import may_draw
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.effects.structure import welcome_refusal
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _replace(state: State, effect: Effect, made: Draft) -> None:
    if effect.source == "top":
        _swap_for_top_card(state, effect, made.at)
    elif not effect.like:
        _trade_in(state, made.at)
    elif not _replace_refusal(Survey(state), effect, made.at):
        succession.merge(state, made.at.cards[0])


def _replace_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    state, card = survey.state, at.cards[0]
    if effect.source == "top":
        if state.players[at.seat].structure.puppets(card) or masters.is_stuck(survey, card):
            return Reason("nothing_to_pick")
        return None if supply.can_give(state, "groups", at.seat) else Reason("nothing_to_draw")
    if effect.like:
        master = state.master_of(card)
        is_half = master and state.card(master).name == state.card(card).name
        return None if is_half else Reason("nothing_to_pick")
    if (master := state.master_of(at.source)) and not masters.may_hold(survey, master, card):
        return because("forbidden", card)
    return welcome_refusal(survey, effect, at)


def _trade_in(state: State, at: Viewpoint) -> None:
    """The new Group gets the place, links and puppets of the old, which is gone for good."""
    old, new = at.source, at.cards[0]
    if state.controller(old) != at.seat:
        return
    place, puppets = succession.place_of(state, old), succession.lift_puppets(state, old, new)
    zones.uproot(state, old)
    succession.pass_links(state, old, new)
    zones.put(state, old, "discards", "paid", at.seat)
    state.used_for_good += (old,)
    state.turn.overflow = NOBODY
    succession.install(state, new, place, puppets)


def _swap_for_top_card(state: State, effect: Effect, at: Viewpoint) -> None:
    old, seat = at.cards[0], at.seat
    if state.controller(old) != seat or not (top := supply.top(state, "groups", seat)):
        return
    new, place, held = top[0], succession.place_of(state, old), state.tokens.get(old, 0)
    other_fates.send_away(state, old, effect, seat)
    zones.put(state, new, "waiting", "drawn", seat)
    zones.expose(state, new)
    is_group, barred = state.card(new).kind == "group", zones.entry_refusal(state, new, seat)
    if is_group and not barred:
        barred = joining.ban(Survey(state), Attack("control", seat, new))
    if barred or (is_group and place not in vacancies.open_arrows(state, seat, new)):
        zones.put(state, new, "discards", "let_go", seat)
        if is_group and may_draw(state, "plots", seat):
            push(state, Step("draw", at.source, "plots", seat, 1))
    elif is_group:
        moving.seat_group(state, new, place, "taken_over")
        tokens.move(state, BANK, new, "returned", held)
    else:
        moving.take_resource(state, new, seat)


def _usurping_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    """The leader's master must be able to hold the victim, and not to hang from it."""
    state, attack = survey.state, survey.state.attack
    if not (effect.like and attack):
        return None
    master, theirs = state.master_of(attack.leader), state.structure_of(attack.target)
    hangs = theirs and attack.leader in theirs.branch(attack.target)
    fits = master and not hangs and masters.may_hold(survey, master, attack.target)
    if not fits:
        return Reason("not_this_attack")
    return zaps.entry_refusal(state, attack.target, attack.seat)


HANDLERS: dict[Kind, Handler] = {
    "replace": Handler(_replace, _replace_refusal),
    "reprieve": Handler(refusal=_usurping_refusal),
}
