"""Attacks made by cards: Disasters, Assassinations and other Instant attacks (N12, N13)."""

from game.rules.core.decisions import Reason
from game.rules.core.events import BANK
from game.rules.inwo import attacks, costs, joining, tokens, zones
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind, Kind


def attack_of(survey: Survey, effect: Effect, at: Viewpoint) -> Attack:
    """A strike is Instant unless it lists "destroy" among its kinds, or a Group leads it."""
    kinds, target = effect.during.attacks, at.cards[0]
    if effect.during.leader:
        return joining.draft(survey, kinds[0], at.source, target)._replace(sparing=True)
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
    if effect.during.leader and not tokens.free(survey.state, at.source):
        return Reason("no_token", at.source)
    return joining.attack_refusal(survey, attack_of(survey, effect, at))


def _strike(state: State, effect: Effect, made: Draft) -> None:
    attack = attack_of(Survey(state), effect, made.at)
    if "add_power" in state.play_of(made).kinds:
        survey = Survey(state)
        attack = attack._replace(power=attack.power + sum(map(survey.power, made.payers)))
    attacks.begin(state, attack)
    if attack.kind == "disaster" and attack.target in state.tokens:  # N13.2
        state.attack = state.current_attack._replace(stripped=(attack.target,))
        tokens.move(state, attack.target, BANK, "stripped")


def _add_power(state: State, effect: Effect, made: Draft) -> None:
    """That of the picked cards. Beside a strike it is the payers', which the strike has added."""
    if effect.who and (attack := state.attack):
        offered = ((card, effect.side) for card in made.at.cards)
        state.attack = attack._replace(offerings=(*attack.offerings, *offered))


def _instant_kind(state: State, effect: Effect) -> AttackKind:
    mortal = "Personality" in state.card(state.current_attack.target).tags
    return "assassination" if mortal or effect.wholly else "instant"


def _make_instant(state: State, effect: Effect, _made: Draft) -> None:
    if attack := state.attack:
        kind, power = _instant_kind(state, effect), Survey(state).power(attack.target)
        state.attack = attack._replace(kind=kind, instant=True, target_power=power)


def _make_instant_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    attack = survey.state.current_attack
    if attack.stage != "declare" or attack.agents or len(attack.supports) > 1:
        return Reason("only_as_declared")
    kind = _instant_kind(survey.state, effect)
    return joining.attack_refusal(survey, attack._replace(kind=kind))


def _second_strike(survey: Survey, at: Viewpoint) -> tuple[Play, Viewpoint]:
    target = survey.state.current_attack.target
    return survey.state.card(at.cards[0]).plays[0], Viewpoint(at.cards[0], at.seat, (target,))


def _launcher(state: State) -> str:
    return state.current_attack.card or state.current_attack.leader


def _combine_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """The second card must be one that could itself be played on the target (N12.6)."""
    (play, aimed), strike = _second_strike(survey, at), None
    first, second = (survey.state.card(c).name for c in (_launcher(survey.state), aimed.source))
    if first != second and survey.matches(play.pick, aimed.cards[0], aimed):  # N8.10
        strike = play.effect("strike")
    if strike is None or joining.attack_refusal(survey, attack_of(survey, strike, aimed)):
        return Reason("nothing_to_pick")
    affordable = not play.prices or costs.can_pay(survey, play.prices[0], aimed)
    return None if affordable else Reason("cannot_pay")


def _combine(state: State, _effect: Effect, made: Draft) -> None:
    """Where the second card asks for an action, the strongest Group that fits gives it."""
    survey, attack = Survey(state), state.attack
    if attack is None or _combine_refusal(survey, _effect, made.at):
        return
    play, aimed = _second_strike(survey, made.at)
    price = play.prices[0] if play.prices else ()
    able = (costs.candidates(survey, charge, aimed, ()) for charge in price)
    second = Draft(aimed, 0, paid=tuple(tuple(sorted(c, key=survey.power)[-1:]) for c in able))
    powers = [
        effect.amount
        for effect in play.does
        if effect.kind == "strike"
        or (effect.kind == "strike_power" and survey.meets(effect.during, attack, aimed))
    ]
    added = sum(map(survey.power, second.payers)) if "add_power" in play.kinds else 0
    state.attack = attack._replace(second=(aimed.source, powers[-1] + added))
    zones.put(state, aimed.source, "table", "played", aimed.seat)
    costs.pay(state, price, second)


HANDLERS: dict[Kind, Handler] = {
    "add_power": Handler(_add_power),
    "combine": Handler(_combine, _combine_refusal),
    "strike": Handler(_strike, _strike_refusal),
    "make_instant": Handler(_make_instant, _make_instant_refusal),
}
