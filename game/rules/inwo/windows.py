"""A response window: seats have their say in order, until all pass in a row (N17.4, N24.3)."""

from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step
from game.rules.inwo import attacks, drafting, playable, tally
from game.rules.inwo.effects import dice
from game.rules.inwo.playable import Window
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Play

_CAN_SWAY_AN_ATTACK = {"add", "set", "raise", "multiply", "gain", "realign", "go_global", "token"}


def window_of(state: State, step: Step) -> Window:
    subject = state.current_attack.card if step.using == "attack" else step.card
    return Window(step.using, step.seat, subject)


def current(state: State) -> Window:
    """The window of the decision that is pending, whichever step asks it."""
    step = state.steps[-1]
    if step.name == "window":
        return window_of(state, step)
    moments = {"plot": "plot", "turn_up": "draw", "turn": state.turn.phase}
    return Window(moments.get(step.name, ""), state.turn.seat)


def play(state: State, _step: Step, choice: Choice) -> None:
    drafting.begin(state, current(state), choice)


def _is_moot(state: State, window: Window) -> bool:
    """What the window was about has been undone meanwhile."""
    if window.moment in ("destroyed", "lost", "spent"):
        return window.subject not in (*state.discards, *(each.card for each in state.fallen))
    if window.moment == "attack":
        return attacks.is_void(state)
    if window.moment == "announced":
        return state.pending[-1].cancelled
    return window.moment == "captured" and state.controller(window.subject) != window.seat


def _shut_out(survey: Survey, window: Window) -> bool:
    """Only the two sides act in a Privileged attack, until the dice are down (N14.2, N14.4)."""
    state = survey.state
    if window.moment == "rolled" or not attacks.is_privileged(survey):
        return False
    attack = state.current_attack
    return window.seat not in (attack.seat, state.controller(attack.target))


def _ask(state: State, step: Step) -> Decision:
    survey, window = Survey(state), window_of(state, step)
    offers: list[Choice] = []
    if is_open := not (_is_moot(state, window) or _shut_out(survey, window)):
        attack = state.attack
        if window.moment == "attack" or (window.moment == "rolled" and attack and attack.rolled):
            offers += attacks.support_offers(survey, step.seat)
        offers += playable.offers(survey, window)
    routine = bool(offers) and _gives_nothing_up(survey, window, offers)
    kind = window.moment if window.moment in ("attack", "rolled") else "response"
    discreet = is_open and len(state.players) > 1 and bool(state.players[step.seat].plots)
    choices = (DONE, *offers)
    return Decision(kind, (step.seat,), choices, step.card, window.moment, routine, discreet)


def play_of(state: State, offer: Choice) -> Play:
    return state.card(offer.card).plays[int(offer.option) - 1]


def _gives_nothing_up(survey: Survey, window: Window, offers: list[Choice]) -> bool:
    state, attack = survey.state, survey.state.attack
    if window.moment == "rolled" and attack and attack.rolled:
        return not any(helps_after_roll(survey, window.seat, offer) for offer in offers)
    if window.moment == "attack" and attack and attack.seat != window.seat:
        if attack.on_side("oppose") or attack.used:
            return False
        dangerous = sums.chance(tally.needed(survey, attack))
        return not (dangerous and any(bears_on_attack(state, offer) for offer in offers))
    return False


def bears_on_attack(state: State, offer: Choice) -> bool:
    """False for what is merely legal now, as it is at any time."""
    if offer.verb != "play":
        return True
    play = play_of(state, offer)
    if "any" not in play.when:
        return True
    sways = any(effect.kind in _CAN_SWAY_AN_ATTACK for effect in play.does)
    return not state.current_attack.instant and (sways or bool(play.effect("defenceless")))


def helps_after_roll(survey: Survey, seat: int, offer: Choice) -> bool:
    state = survey.state
    attack, roll = state.current_attack, state.roll
    wanted = attack.seat == seat
    if roll is None or attacks.succeeds(state) == wanted:
        return offer.verb == "withdraw"
    if offer.verb != "play":
        return True
    needed, at = (
        tally.needed(survey, attack),
        playable.viewpoint(survey, Window("", seat), offer.card),
    )

    def result(total: int) -> tuple[bool, bool]:
        return sums.succeeds(total, needed), bool(attack.margin) and needed - total >= attack.margin

    for effect in play_of(state, offer).does:
        if effect.kind in ("set_roll", "shift_roll"):
            totals = (dice.changed_total(roll, effect, o) for o in dice.shifts(survey, effect, at))
            now = result(roll.total)
            return any(result(t) > now if wanted else result(t) < now for t in totals)
    return True


def _pass(state: State, step: Step, _choice: Choice) -> None:
    place, seats = len(state.steps) - 1, len(state.players)
    in_attack = state.attack is not None and (step.using == "attack" or state.attack.rolled)
    added = in_attack and attacks.commit(state, step.seat)
    passes = 1 if added else step.number + 1
    if passes >= seats:
        del state.steps[place]
    else:
        state.steps[place] = step._replace(seat=(step.seat + 1) % seats, number=passes)


RULES: Rulebook[State] = {
    "window": Question(
        _ask,
        {
            "done": _pass,
            "play": play,
            "aid": attacks.join,
            "oppose": attacks.join,
            "withdraw": attacks.withdraw,
            "cancel": attacks.call_off,
        },
    ),
}
