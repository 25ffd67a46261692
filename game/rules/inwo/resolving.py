"""A play is announced, may be answered, and takes effect unless it was cancelled (N17)."""

from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events.inwo import GambleLost, PlayCancelled, Played, PlayLapsed, PlayResolved
from game.rules.inwo import (
    attacks,
    card_numbers,
    costs,
    durations,
    limits,
    luck,
    playable,
    tokens,
    triggers,
    zones,
)
from game.rules.inwo.effects import dice
from game.rules.inwo.effects.catalogue import handler
from game.rules.inwo.effects_in_force import EffectInForce, linked_to
from game.rules.inwo.grammar import Effect, is_only
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import DEEDS

_OTHERWISE = "otherwise"


def announce(state: State, made: Draft) -> None:
    at, play = made.at, state.play_of(made)
    if state.steps and state.steps[-1].name == "play_now":  # the chance is used up
        state.steps.pop()
    state.reopen_window()
    state.pending = (*(each._replace(answered=True) for each in state.pending), made)
    shown = () if play.secret else tuple(c for c in at.cards if state.holder(c) != NOBODY)
    if "plots" in play.among:
        push(state, *(Step("hide_again", card) for card in state.hidden(shown)))
    push(state, Step("resolve"))
    if not play.effect("strike"):  # a strike is answered in its attack, with the odds in view
        push(state, window("announced", at.source, at.seat))
    if state.attack:
        attacks.commit(state, at.seat)
    elif len(state.pending) == 1 and state.card(at.source).is_order(play):
        tokens.note_action(state, at.seat)
    cards = state.named_aloud(made) if play.pick else []
    state.emit(Played(event="played", card=at.source, cards=cards, seat=at.seat, rival=at.rival))
    zones.expose(state, *shown)
    if (state.card(at.source).kind == "plot" or play.from_hand) and at.source not in state.table:
        zones.put(state, at.source, "table", "played", at.seat)
    if play.when == ("end",):
        state.turn.phase = "ended"
    elif play.when == ("turn",) and not state.solo:  # too late for what precedes the main phase
        state.turn.note(at.seat, "began")
    if play.prices and at.seat != NOBODY:
        costs.pay(state, play.prices[made.price], made)


def _hide_again(state: State, step: Step) -> None:
    """A Plot that was shown for another, which then came to nothing, is not exposed."""
    if step.card in state.exposed:
        zones.conceal(state, step.card)


def _trigger(state: State, step: Step) -> None:
    """A card that has left play does nothing more, unless it speaks of the loss that took it."""
    card, subject, seat = step.card, step.using, step.seat
    of_the_loss = card == subject or "robbed" in state.card(card).plays[step.number].when
    if state.controller(card) == NOBODY and card not in state.table and not of_the_loss:
        return
    at = Viewpoint(card, seat, (subject,) if subject else linked_to(state, card))
    if state.roll and "rolled" in state.card(card).plays[step.number].when:
        at = at._replace(roll=state.roll.total)
    made, survey = Draft(at, step.number, subject), Survey(state)
    if any(_does_something(survey, effect, at) for effect in state.play_of(made).does):
        _set_off(state, made)


def _set_off(state: State, made: Draft) -> None:
    """If it can be done in several ways, its player says which."""
    asking = [(e, ways) for e in state.play_of(made).does if (ways := handler(e.kind).options)]
    if not asking:
        state.pending += (made,)
        push(state, Step("resolve"))
    elif all(ways(Survey(state), effect, made.at) for effect, ways in asking):
        state.draft = made._replace(stage="option")
        push(state, Step("draft", made.at.source, seat=made.at.seat))


def _does_something(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    if effect.rolls and at.roll and at.roll not in effect.rolls:
        return False
    idle = effect.needs_rival and survey.state.solo
    if idle or (effect.provided and not survey.find(effect.provided, at)):
        return False
    return not effect.per or card_numbers.amount_of(survey, EffectInForce(effect, at)) > 0


def _resolve(state: State, _step: Step) -> None:
    made = state.pending[-1]
    if not made.cancelled and _has_lapsed(state, made):
        _send_back(state, made)
    elif made.cancelled:  # its costs are lost, but not its once a turn (N17.6)
        state.emit(PlayCancelled(event="play_cancelled", card=made.at.source))
        _suffer_drawbacks(state, made)
    else:
        _go_ahead(state, made)


def _suffer_drawbacks(state: State, made: Draft) -> None:
    """They are part of a play's cost, which a cancel does not refund (A6)."""
    play = state.play_of(made)
    if play.standing and all(effect.drawback for effect in play.standing):
        durations.begin(state, made)
    deeds = (n for n, effect in enumerate(play.does) if effect.drawback and effect.kind in DEEDS)
    push(state, *(Step("deed", number=n) for n in deeds), Step("resolved"))


def _has_lapsed(state: State, made: Draft) -> bool:
    """Whether an answer has ended a play's attack, or put what it picked out of its reach."""
    play = state.play_of(made)
    if made.answered and play.when == ("attack",) and state.attack is None:
        return True
    if not (made.answered and play.pick) or (play.from_hand and is_only(play.pick, "self")):
        return False
    if any(charge.takes_the_pick for price in play.prices for charge in price):
        return False
    trial = state.copy()
    trial.pending = state.pending[:-1]
    reachable = playable.in_reach(Survey(trial), play, made.at._replace(cards=()), made.subject)
    return not set(made.at.cards) <= set(reachable)


def _send_back(state: State, made: Draft) -> None:
    """N17.9"""
    card = made.at.source
    state.pending = (*state.pending[:-1], made._replace(cancelled=True))
    state.emit(PlayLapsed(event="play_lapsed", card=card))
    if card in state.table:
        zones.put(state, card, "hand", "returned", made.at.seat)
        zones.expose(state, card)
    push(state, Step("resolved"))


def _go_ahead(state: State, made: Draft) -> None:
    at, play = made.at, state.play_of(made)
    if limits.go_by_player(state.card(at.source), play):
        limits.use_up(state, play, at)
    elif play.limit == "victim":
        limits.suffer(state, at)
    elif play.limit == "roll" and state.roll:
        state.roll = state.roll._replace(used=(*state.roll.used, at.source))
    elif play.limit == "turn":
        state.turn.used += (at.source,)
    elif play.limit == "game" and state.card(at.source).kind == "plot":
        state.players[at.seat].played_once += (state.card(at.source).name,)
    elif play.limit == "game":
        state.used_for_good += (at.source,)
    # The triggers that an attack has set off still need to know who made it.
    if not (play.automatic or state.attack or state.under_way("trigger")):
        state.turn.aggressors, state.turn.defender = (at.seat,), NOBODY
    push(state, Step("take_effect"))
    if play.dice:
        state.rolls_aside += (state.roll,) if state.roll else ()
        dice.throw(state, at.seat, play.dice, at.source)
        push(state, window("rolled", "", at.seat))
        luck.answer_the_dice(state)


def _take_effect(state: State, _step: Step) -> None:
    made = state.pending[-1]
    play, effects, branch = state.play_of(made), state.play_of(made).does, ""
    if play.dice and state.roll:
        made = made._replace(at=made.at._replace(roll=state.roll.total))
        state.pending = (*state.pending[:-1], made)
        state.roll = state.rolls_aside[-1] if state.rolls_aside else None
        state.rolls_aside = state.rolls_aside[:-1]
        most = play.at_most or len(Survey(state).find(play.at_most_per, made.at))
        if (play.at_most or play.at_most_per) and made.at.roll > most:
            effects, branch = play.otherwise, _OTHERWISE
            state.emit(GambleLost(event="gamble_lost", card=made.at.source))
    deeds = [n for n, effect in enumerate(effects) if effect.kind in DEEDS]
    grants = play.lasts and state.card(made.at.source).grants
    if (play.standing or grants) and not branch:
        durations.begin(state, made)
    if play.effect("strike"):  # the attack outlives the play, so that a cancel can end it cleanly
        state.pending = state.pending[:-1]
        for number in deeds:
            _do(state, effects[number], made)
        state.attack = state.attack and state.attack._replace(payers=made.payers)
        return
    push(state, *(Step("deed", using=branch, number=n) for n in deeds), Step("resolved"))


def _deed(state: State, step: Step) -> None:
    made = state.pending[-1]
    play = state.play_of(made)
    _do(state, (play.otherwise if step.using else play.does)[step.number], made)


def _do(state: State, effect: Effect, made: Draft) -> None:
    do = handler(effect.kind).do
    if do and _does_something(Survey(state), effect, made.at):
        do(state, effect, made)


def _note_answer(state: State, at: Viewpoint) -> None:
    if state.pending:
        first, *others = state.pending
        answers = (*first.answers, (at.seat, state.card(at.source).name))
        state.pending = (first._replace(answers=answers), *others)


def _resolved(state: State, _step: Step) -> None:
    made, state.pending = state.pending[-1], state.pending[:-1]
    play = state.play_of(made)
    if state.attack and not play.automatic:
        used = () if made.cancelled else (made.at,)  # N8.10
        bonuses = (*state.attack.bonuses, *(used if "attack_bonus" in play.kinds else ()))
        state.attack = state.attack._replace(used=(*state.attack.used, *used), bonuses=bonuses)
    parties = state.attack.on_side("lead", "aid", "oppose") if state.attack else []
    durations.end_action(state, [card for card in made.payers if card not in parties])
    if not (play.automatic or state.solo):
        state.emit(PlayResolved(event="play_resolved", card=made.at.source))
    if not play.automatic and "stay" not in play.kinds:
        push(state, *triggers.of_mention(state, made.at.seat, (*made.at.cards, *made.payers)))
    if play.lasts == "linked" and not (made.cancelled or play.automatic):
        push(state, *triggers.after_link(state, made.at))
    is_plot = state.card(made.at.source).kind == "plot"
    if is_plot and not (made.cancelled or play.automatic or play.communal or play.granted):
        _note_answer(state, made.at)
        push(state, window("resolved", made.at.source, made.at.seat))
    if play.effect("store") and state.solo:
        push(state, Step("hand_limit", seat=made.at.seat))


RULES: Rulebook[State] = {
    "trigger": _trigger,
    "resolve": _resolve,
    "hide_again": _hide_again,
    "take_effect": _take_effect,
    "deed": _deed,
    "resolved": _resolved,
}
