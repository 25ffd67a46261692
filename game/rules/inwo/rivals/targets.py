"""Declaring an attack: first its leader, then its target and kind (N10.1, N11.1, N11.8, N3.7)."""

from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import attacks, durations, freezes, joining, tokens
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind


def leaders(state: State, seat: int) -> list[str]:
    return tokens.leaders(state, state.players[seat].structure.nodes)


def in_range(state: State, seat: int) -> list[str]:
    """Every Group that a seat could think of attacking."""
    loose = (*state.players[seat].waiting, *state.uncontrolled)
    groups = [card for card in loose if state.card(card).kind == "group"]
    for each in state.in_order(seat):
        groups += state.players[each].structure.groups
    return groups


def attack_refusal(survey: Survey, kind: AttackKind, leader: str, target: str) -> Reason | None:
    state = survey.state
    if freezes.on(state, leader) and not freezes.leads_free(state, leader):
        return because("frozen", leader)
    if not tokens.has_action(state, leader):
        return because("no_token", leader)
    if kind != "control" and target in state.players[state.controller(leader)].waiting:
        return because("only_control", target)
    return joining.attack_refusal(survey, joining.draft(survey, kind, leader, target))


def attack_offers(survey: Survey, able: list[str], targets: list[str]) -> list[Choice]:
    """By Groups of one seat."""
    state = survey.state
    if not (able := [card for card in able if tokens.has_action(state, card)]):
        return []
    seat = state.controller(able[0])
    on_the_table = [card for card in targets if card not in state.players[seat].waiting]
    return joining.attack_offers(survey, seat, able, {"control": targets, "destroy": on_the_table})


def lead(state: State, step: Step, choice: Choice) -> None:
    push(state, Step("aim", choice.card, seat=step.seat))


def _ask_aim(state: State, step: Step) -> Decision:
    offers = attack_offers(Survey(state), [step.card], in_range(state, step.seat))
    return state.ask("aim", CANCEL, *offers, card=step.card, seat=step.seat)


def _ask_snatch(state: State, step: Step) -> Decision:
    """One attack out of turn, on a Group that a rival has let slip."""
    prize = [step.card] if step.card in state.uncontrolled else []
    offers = attack_offers(Survey(state), leaders(state, step.seat), prize)
    return state.ask("snatch", CANCEL, *offers, card=step.card, seat=step.seat)


def _attack(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    attacks.begin(state, attacks.of_choice(Survey(state), choice))


def _give_up(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    durations.expire(state, "attack")


RULES: Rulebook[State] = {
    "aim": Question(_ask_aim, {"attack": _attack, "cancel": _give_up}),
    "snatch": Question(_ask_snatch, {"attack": _attack, "cancel": _give_up}),
}
