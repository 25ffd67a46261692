"""A play that was made in an attack stops counting when its condition fails (N10.13, N17.9)."""

from game.rules.core.events.inwo import PlayLapsed
from game.rules.inwo import attacks, joining, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Lasting
from game.rules.inwo.survey import Survey


def take_back(state: State) -> None:
    """Its Plot returns to hand, exposed. With X3 a play counts as it was made."""
    attack = state.attack
    if not (attack and attack.used) or attack.rolled or state.options.five_steps:
        return
    survey = Survey(state)
    unfit = [e for e in state.lasting if e.at in attack.used and _is_unfit(survey, attack, e)]
    # An attack that is over takes its leader's Plots with it instead (N17.10).
    if unfit and not (attacks.is_void(state) or _is_illegal(survey, attack)):
        for each in unfit:
            send_back(state, each)


def _is_illegal(survey: Survey, attack: Attack) -> bool:
    return joining.attack_refusal(survey, joining.as_led(attack)) is not None


def _is_unfit(survey: Survey, attack: Attack, lasting: Lasting) -> bool:
    play, at = survey.state.play_of(lasting), lasting.at
    if not play.is_bonus:
        return False
    fits = all(survey.matches(play.condition, card, at) for card in at.cards)
    return not (fits and survey.meets(play.during, attack, at))


def send_back(state: State, lasting: Lasting) -> None:
    at, attack = lasting.at, state.current_attack
    state.emit(PlayLapsed(event="play_lapsed", card=at.source))
    zones.end(state, at.source, lasting.play, at.cards)
    state.attack = attack._replace(
        used=tuple(each for each in attack.used if each != at),
        bonuses=tuple(each for each in attack.bonuses if each != at),
    )
    if at.source in state.table:
        zones.put(state, at.source, "hand", "returned", at.seat)
        zones.expose(state, at.source)
