"""What a player could bring about from a view, for warnings and for bots. It rolls no dice."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.rules.core import sums
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision
from game.rules.core.engine import Game
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import (
    attack_strength,
    attacks,
    destruction,
    goals,
    joining,
    vacancies,
    windows,
    zones,
)
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey

_DRAFTING: tuple[DecisionKind, ...] = (
    "pick",
    "partner",
    "option",
    "price",
    "pay",
    "relief",
    "place",
)
_UNKNOWABLE = (
    "draw",
    "search",
    "peek",
    "see",
    "send",
    "redraw",
    "forfeit",
    "fetch",
    "sell",
    "reroll",
    "final_reroll",
    "strike",
    "rearrange",
)
_MOST_WAYS = 40

Way = tuple[tuple[Choice, ...], State]


def ways(view: State, decision: Decision, first: Choice) -> Iterator[Way]:
    """The ways to finish a play or a Relief, each with the state that it leads to."""
    if first.verb == "play":
        play = windows.play_of(view, first)
        if play.dice or play.when == ("end",) or any(e.kind in _UNKNOWABLE for e in play.does):
            return
    game = Game(_HALTING, view)
    game.decision = decision
    yield from islice(_finish(game, (first,)), _MOST_WAYS)


def _finish(game: Game[State], choices: tuple[Choice, ...]) -> Iterator[Way]:
    game = game.copy()
    game.apply(choices[-1])
    decision = game.decision
    if decision and decision.moment == "announced":  # the player lets their own play stand
        yield from _finish(game, (*choices, DONE))
        return
    if decision is None or decision.kind not in _DRAFTING:
        yield choices, game.state
        return
    offers = [choice for choice in decision.choices if choice != CANCEL]
    if decision.kind in ("pay", "relief", "place"):  # the weakest payer will do
        survey = Survey(game.state)
        offers = sorted(offers, key=lambda choice: survey.power(choice.card))[:1]
    for choice in offers:
        yield from _finish(game, (*choices, choice))


def _halt(state: State, _step: object) -> None:
    state.steps.clear()


# Looking ahead stops short of anything that a view does not know.
_HALTING = {
    **RULEBOOK,
    **dict.fromkeys(
        ("attack_roll", "attack_result", "trigger", "look", "end", "copy_leaves"), _halt
    ),
}


def at_the_roll(view: State, decision: Decision, choices: Sequence[Choice]) -> State | None:
    """The game as its attack's dice are thrown, if these choices lead there with no question."""
    rolling = []

    def notice(state: State, step: object) -> None:
        rolling.append(not attacks.is_void(state))
        _halt(state, step)

    game = Game({**_HALTING, "attack_roll": notice}, view.copy())
    game.decision = decision
    for choice in choices:
        if game.decision and game.decision.allows(choice):
            game.apply(choice)
    state = game.state
    if any(rolling) and sums.chance(attack_strength.needed(Survey(state), state.current_attack)):
        return state
    return None


def with_all_aid(survey: Survey, attack: Attack) -> Attack:
    """The attack with the aid that gives it its best chance, the strongest Groups first."""
    structure, tokens_held = survey.state.players[attack.seat].structure, survey.state.tokens
    needed = attack_strength.needed(survey, attack)
    for card in sorted(filter(tokens_held.get, structure.nodes), key=survey.power, reverse=True):
        while needed < sums.HIGHEST_SUCCESS and not joining.support_refusal(
            survey, attack, card, "aid"
        ):
            aided = joining.with_support(attack, card, "aid", attack.seat)
            if (more := attack_strength.needed(survey, aided)) <= needed:
                break
            attack, needed = aided, more
    return attack


def after_success(view: State, attack: Attack) -> State:
    trial = view.copy()
    if attack.kind == "control":
        arrows = vacancies.open_arrows(view, attack.seat, attack.target)
        if arrow := next((each for each in arrows if each.master == attack.leader), None):
            zones.attach(trial, attack.target, arrow, "captured")
    else:
        destruction.destroy(trial, attack.target, attack.seat)
    return trial


def has_won(state: State) -> bool:
    return goals.has_won(state, state.turn.seat)


def winning_move(view: State, decision: Decision) -> Choice | None:
    """An attack that has a chance, or a single other move, which would meet a goal."""
    survey = Survey(view)
    for choice in decision.choices:
        if choice.verb == "attack":
            attack = with_all_aid(survey, attacks.of_choice(survey, choice))
            if sums.chance(attack_strength.needed(survey, attack)) and has_won(
                after_success(view, attack)
            ):
                return choice
        elif choice.verb in ("play", "relief", "take", "link") and any(
            has_won(state) for _, state in ways(view, decision, choice)
        ):
            return choice
    return None
