"""What follows when a card is destroyed or Devastated, and Relief (N11.11 to N11.13, N13)."""

from game.rules.core.engine import Step, push
from game.rules.core.events.inwo import Devastated, Relieved
from game.rules.inwo import indestructible, other_fates, reprieves, triggers, zones
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Fallen
from game.rules.inwo.survey import Survey


def destroy(state: State, card: str, credit: int, *, killed: bool = False) -> None:
    """Other than by an attack on it. A Place may yet be reprieved."""
    if not reprieves.put_off(state, card, Step("blow", card, number=credit)):
        bring_down(state, card, credit, killed=killed)


def deal_blow(state: State, step: Step) -> None:
    if state.controller(step.card) == NOBODY:
        return
    if step.using == reprieves.SOFTENED:
        devastate(state, step.card)
    else:
        bring_down(state, step.card, step.number)


def bring_down(
    state: State, card: str, credit: int, *, killed: bool = False, for_good: bool = False
) -> None:
    survey, seat = Survey(state), state.controller(card)
    reprieve = other_fates.of_itself(survey, card)
    if reprieve and reprieve.to != "owner":
        other_fates.send_away(state, card, reprieve, other_fates.destroyer(state, card, credit))
        return
    rewards = triggers.due(state, "kill", credit, card) if state.card(card).kind == "group" else []
    if any(not force.effect.except_goals for force in survey.on("no_credit", card)):
        credit = NOBODY
    companions = [
        each
        for force in survey.in_force("share_fate")
        if not force.effect.during.attacks and survey.matches(force.effect.like, card, force.at)
        for each in survey.find(force.effect.who, force.at)
        if not indestructible.is_spared(
            survey, each, force.at.source, killing=_is_mortal(state, each)
        )
    ]
    ruined = [each for each in _brought_down(survey, card) if state.card(each).kind == "group"]
    resources = zones.resources_on(state, card)
    for each in zones.stashed_in(state, card):
        zones.put(state, each, "resources", "unveiled", seat)
        resources.append(each)
    beyond_recall = survey.has("gone_for_good", card)
    if beyond_recall:  # a Personality like that dies, however it is destroyed
        for_good, killed = True, "Personality" in state.card(card).tags
    for lasting in state.lasting:  # nobody is left to keep a switch on
        if lasting.at.source == card and state.play_of(lasting).lasts == "switched":
            zones.end(state, card, lasting.play, lasting.at.cards)
    traits = Survey(state, "permanent").traits(card)
    amid = tuple(c for c in state.table if state.card(c).name in state.pack.kill_spoilers)
    fallen = Fallen(
        card, credit, traits, killed, for_good, survey.power(card), amid, credit == seat
    )
    if reprieve and not for_good:
        fallen = fallen._replace(home=other_fates.home_of(state, card))

    below = zones.uproot(state, card)
    zones.bury(state, fallen)
    moment = "lost" if state.card(card).kind == "resource" else "destroyed"
    if not (beyond_recall and moment == "lost"):
        push(state, window(moment, card, state.turn.seat), *rewards)
    for each in ruined:
        if each not in state.devastated:
            devastate(state, each)
    for each in companions:
        if state.controller(each) != NOBODY or each in below:
            destroy(state, each, credit, killed=_is_mortal(state, each))
    for each in below:
        if not any(other.card == each for other in state.fallen):
            zones.put(state, each, "waiting", "orphaned", seat)
    for each in resources:
        if state.controller(each) != NOBODY:
            destroy(state, each, NOBODY)


def _brought_down(survey: Survey, card: str) -> list[str]:
    """Where a fate is shared by way of Disaster, Devastation stands for a Place's destruction."""
    return [
        each
        for force in survey.in_force("share_fate")
        if force.effect.during.attacks and survey.matches(force.effect.like, card, force.at)
        for each in survey.find(force.effect.who, force.at)
    ]


def _is_mortal(state: State, card: str) -> bool:
    return "Personality" in state.card(card).tags


def devastate(state: State, place: str) -> None:
    if place not in state.devastated:  # N13.6
        state.devastated += (place,)
        state.emit(Devastated(event="devastated", card=place))
    seat = state.controller(place)
    push(
        state,
        *triggers.due(state, "devastated", seat, place),
        window("devastated", place, seat),
    )
    for each in _brought_down(Survey(state), place):
        if state.card(each).kind == "resource":
            destroy(state, each, NOBODY)


def is_beyond_relief(state: State, place: str) -> bool:
    return any(
        card == place and state.players[seat].turns_done < turns and not state.players[seat].out
        for card, seat, turns in state.relief_barred
    )


def relieve_later(state: State, place: str) -> None:
    state.relief_due += (place,)


def relieve(state: State, place: str) -> None:
    if place in state.devastated:
        state.devastated = tuple(card for card in state.devastated if card != place)
        state.emit(Relieved(event="relieved", card=place))
