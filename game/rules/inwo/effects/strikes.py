"""Attacks made by cards: Disasters, Assassinations and other Instant attacks (N12, N13)."""

from game.rules.core.decisions import Reason
from game.rules.core.events import BANK
from game.rules.inwo import attacks, joining, tokens
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.records import Attack, Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def attack_of(survey: Survey, effect: Effect, at: Viewpoint) -> Attack:
    """A strike that also lists "destroy" among its kinds is not Instant."""
    kinds, target = effect.during.attacks, at.cards[0]
    return Attack(
        kinds[0],
        at.seat,
        target,
        card=at.source,
        power=effect.amount,
        margin=effect.margin,
        instant="destroy" not in kinds,
        target_power=survey.power(target),
    )


def _strike_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    if survey.state.attack:  # N24.8
        return Reason("not_in_attack")
    return joining.attack_refusal(survey, attack_of(survey, effect, at))


def _strike(state: State, effect: Effect, made: Draft) -> None:
    attack = attack_of(Survey(state), effect, made.at)
    attacks.begin(state, attack)
    if attack.kind == "disaster" and attack.target in state.tokens:  # N13.2
        state.attack = state.current_attack._replace(stripped=(attack.target,))
        tokens.move(state, attack.target, BANK, "stripped")


def _assassinate(state: State, _effect: Effect, _made: Draft) -> None:
    attack = state.current_attack
    power = Survey(state).power(attack.target)
    state.attack = attack._replace(kind="assassination", instant=True, target_power=power)


def _assassinate_refusal(survey: Survey, _effect: Effect, _at: Viewpoint) -> Reason | None:
    attack = survey.state.current_attack
    if attack.committed or len(attack.supports) > 1:
        return Reason("only_as_declared")
    return joining.attack_refusal(survey, attack._replace(kind="assassination"))


HANDLERS: dict[Kind, Handler] = {
    "strike": Handler(_strike, _strike_refusal),
    "assassinate": Handler(_assassinate, _assassinate_refusal),
}
