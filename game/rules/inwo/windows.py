"""A response window: seats have their say in order, until all pass in a row (N17.4, N24.3)."""

from collections.abc import Callable, Collection, Mapping

from game.rules.core import sums
from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision
from game.rules.core.engine import Answer, Question, Step
from game.rules.core.memo import remembered
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import (
    attack_strength,
    attacks,
    drafting,
    playable,
    privilege,
    reprieves,
    timing,
)
from game.rules.inwo.effects import dice
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window, window_at

# Windows in which a seat may do whatever is allowed at any time (N4.12).
FREE_MOMENTS = ("attack", "knock", "claim")
# What a seat may begin and then give up, wherever it is offered.
DETOURS: frozenset[Verb] = frozenset(("play", "attack", "lead", "move", "buy", "handle", "deal"))
_CAN_SWAY_AN_ATTACK = {"add", "set", "raise", "multiply", "gain", "realign", "go_global", "token"}
_MOMENTS_OF_STEPS = {
    "plot": "plot",
    "turn_up": "draw",
    "allowance": "start",
    "takeover": "start",
    "hand_limit": "hand_limit",
}

OtherOffers = Callable[[Survey, Window], list[Choice]]

_KIND_AT: dict[str, DecisionKind] = {"attack": "attack", "rolled": "rolled"}
# The engine answers it at once, as it has one choice.
_CLOSE = Choice("done", option="close")
_NOBODY_TO_ASK = Decision("", (), (_CLOSE,))


def window_of(state: State, step: Step) -> Window:
    subject = state.current_attack.card if step.using == "attack" else step.card
    return window_at(step.using, step.seat, subject, step.owner)


def borrowed(state: State, moment: str, seat: int, owner: int) -> Window:
    """The window in which a card has a Plot played at once."""
    if moment == "announced" and state.pending:
        return window_at(moment, seat, state.pending[-1].at.source, owner)
    return window_at(moment, seat, state.attack.card if state.attack else "", owner)


def current(state: State) -> Window:
    """The window of the decision that is pending, whichever step asks it."""
    step = state.steps[-1]
    if step.name == "window":
        return window_of(state, step)
    if step.name == "play_now":
        return borrowed(state, step.using, step.seat, step.owner)
    moment = state.turn.phase if step.name in ("turn", "go", "closing") else ""
    return Window(_MOMENTS_OF_STEPS.get(step.name, moment), step.seat)


def of_decision(view: State, decision: Decision) -> Window:
    """The same window, for whoever cannot see the steps."""
    kind, seat = decision.kind, decision.seats[0]
    if kind in ("use_or_lose", "use_copy"):
        return borrowed(view, decision.moment, seat, decision.owner)
    if kind in ("attack", "rolled", "response"):
        subject = view.current_attack.card if decision.moment == "attack" else decision.card
        return window_at(decision.moment, seat, subject, decision.owner)
    moment = view.turn.phase if kind in ("turn", "closing") else ""
    return Window(
        _MOMENTS_OF_STEPS.get("hand_limit" if kind == "goal_limit" else kind, moment), seat
    )


def play(state: State, _step: Step, choice: Choice) -> None:
    drafting.begin(state, current(state), choice)


def _is_moot(state: State, step: Step) -> bool:
    """What the window was about has been undone meanwhile, or no card could answer it."""
    moment, subject = step.using, step.card
    if moment == "attack":
        return attacks.is_void(state)
    if moment in FREE_MOMENTS or moment == "rolled":
        return False
    if not state.pack.answering(timing.open_to(state, window_of(state, step))):
        return True
    match moment:
        case "rival_discard" if not subject:
            return not state.unseen_discards
        case "destroyed" | "lost" | "spent" | "rival_discard" | "discarded":
            return subject not in state.discards and subject not in [e.card for e in state.fallen]
        case "announced":
            return state.pending[-1].cancelled
        case "doomed":
            return state.steps[-2].using == reprieves.SOFTENED
        case "acting":
            return not (state.undertaking and state.undertaking.payers)
        case "captured":
            return state.controller(subject) != step.owner
        case "entered":
            return state.controller(subject) != step.owner
        case "rival_failure":
            return subject not in state.uncontrolled
        case "rival_takeover":
            return subject != state.turn.takeover
        case "rival_draw" | "rival_drew":
            return bool(state.steps[-2].number)  # denied, or taken away
    return False


def _audience(state: State, step: Step) -> list[int]:
    """The seats that a window waits for, from the one that has the floor."""
    attack = state.attack
    if _is_moot(state, step):
        return []
    if attack and step.using == "attack" and attack.stage in ("declare", "privilege"):
        return [attack.seat]
    seats = [0] if state.solo else state.in_order(step.seat)
    if step.using == "deal" and state.deal:
        seats = [*filter(state.deal.seats.__contains__, seats)]
    if attack and len(seats) > 1:
        seats = privilege.not_shut_out(state, seats)
    return [*_yet_to_pass(step.number, *seats)] if step.number else seats


@remembered
def _yet_to_pass(passed: int, *seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if not passed >> seat & 1)


def _might_answer(survey: Survey, window: Window, unseen: Collection[str]) -> bool:
    """Whether, for all that the others know, a seat's hidden cards could give it a say (N24.3)."""
    state, player = survey.state, survey.state.players[window.seat]
    if window.moment == "attack" and state.current_attack.stage == "privilege":
        return False
    if window.moment in FREE_MOMENTS and not privilege.is_outsider(survey, window.seat):
        return bool(state.hidden((*player.plots, *player.waiting)))
    if window.moment == "announced" and _copy_could_answer(state, window):
        return True
    if not state.hidden(player.plots):
        return False
    # Whoever sees a Plot of theirs answered has the word, even if a second copy is barred (N8.10).
    if window.moment == "announced" and len(state.pending) > 1:
        answered = state.pending[-2].at
        if answered.seat == window.seat and state.card(answered.source).kind == "plot":
            return True
    return bool(unseen) and any(playable.allowed(survey, window, unseen))


def _unseen_answers(survey: Survey, window: Window) -> Collection[str]:
    """A copy of each Plot with a play for this window that could be in a hand.

    At a free moment any hidden card gives a seat a say, unless a Privilege keeps it out.
    """
    state = survey.state
    if state.solo or (window.moment in FREE_MOMENTS and not privilege.is_privileged(survey)):
        return ()
    answering = state.pack.answering(timing.open_to(state, window))
    unseen = set(answering).difference(state.discards, state.table, state.exposed)
    by_name = {}
    for key, card in answering.items():
        if key in unseen and card.kind == "plot":
            by_name[card.name] = key
    return by_name.values()


def _copy_could_answer(state: State, window: Window) -> bool:
    """Whether a second copy of the acting card could be played against it, from a hidden hand."""
    if window.seat == window.owner or not state.hidden(state.players[window.seat].waiting):
        return False
    plays = state.card(window.subject).plays
    return any(play.from_hand and "announced" in play.when for play in plays)


def _offers(survey: Survey, window: Window) -> list[Choice]:
    attack, offers = survey.state.attack, []
    if window.moment == "attack" or (window.moment == "rolled" and attack and attack.rolled):
        offers += attacks.support_offers(survey, window.seat)
    if window.moment == "attack":
        offers += attacks.agents_offers(survey, window.seat)
    return offers + playable.offers(survey, window)


@remembered
def _while_waiting(seat: int) -> tuple[Choice, ...]:
    return Choice("pass", seat=seat), Choice("step_in", seat=seat)


def _ask(
    state: State, step: Step, free_offers: OtherOffers | None, later_offers: OtherOffers | None
) -> Decision:
    """Most seats have no answer to most things, and so the floor goes straight past them."""
    waiting = _audience(state, step)
    if step.seat not in waiting:
        return NO_QUESTION if waiting else _NOBODY_TO_ASK
    survey, window, skipped = Survey(state), window_of(state, step), 0
    is_free = window.moment in FREE_MOMENTS
    unseen = _unseen_answers(survey, window) if state.attack or not is_free else ()
    while True:
        offers = _offers(survey, window)
        if free_offers and is_free:
            offers += free_offers(survey, window)
        if offers or (not state.solo and _might_answer(survey, window, unseen)):
            break
        if not _can_be_skipped(state, step):
            return NO_QUESTION
        skipped |= 1 << waiting.pop(0)
        if not waiting:
            return _NOBODY_TO_ASK
        window = window_at(window.moment, waiting[0], window.subject, window.owner)
    if skipped:
        step = state.steps[-1] = _passed_on(step, skipped, window.seat)
    if later_offers and not is_free:
        offers += later_offers(survey, window)
    routine = state.solo and _gives_nothing_up(survey, window, offers)
    return _decision(state, step, offers, waiting[1:], routine=routine)


def _can_be_skipped(state: State, step: Step) -> bool:
    """A pass in an attack may spend tokens."""
    return not _is_contest(state, step)


def _decision(
    state: State, step: Step, offers: list[Choice], others: list[int], *, routine: bool
) -> Decision:
    """The others that it waits for may pass, or step in, without waiting to be asked."""
    if state.attack and state.attack.pledged:
        others = []
    for seat in others:
        offers += _while_waiting(seat)
    kind: DecisionKind = _KIND_AT.get(step.using, "response")
    seats = step.seat, *others
    return Decision(
        kind, seats, (DONE, *offers), step.card, step.using, routine, not state.solo, step.owner
    )


def play_of(state: State, offer: Choice) -> Play:
    return state.card(offer.card).plays[int(offer.option) - 1]


def _gives_nothing_up(survey: Survey, window: Window, offers: list[Choice]) -> bool:
    state, attack = survey.state, survey.state.attack
    if window.moment == "rolled" and attack and attack.rolled:
        return not any(helps_after_roll(survey, window.seat, offer) for offer in offers)
    if window.moment == "attack" and attack and attack.seat != window.seat:
        if attack.on_side("oppose") or attack.used:
            return False
        dangerous = sums.chance(attack_strength.needed(survey, attack))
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
        attack_strength.needed(survey, attack),
        playable.viewpoint(survey, Window("", seat), offer.card),
    )

    def result(total: int) -> tuple[bool, bool]:
        return attacks.succeeds(state, total), bool(
            attack.margin
        ) and needed - total >= attack.margin

    for effect in play_of(state, offer).does:
        if effect.kind in ("set_roll", "shift_roll"):
            totals = (dice.changed_total(roll, effect, o) for o in dice.shifts(survey, effect, at))
            now = result(roll.total)
            return any(result(t) > now if wanted else result(t) < now for t in totals)
    return True


def _is_contest(state: State, step: Step) -> bool:
    """Whether to pass in a window is to stand by what one has put into an attack."""
    attack = state.attack
    if attack is None:
        return False
    return step.using == "attack" or (step.using == "rolled" and attack.rolled)


def _pass(state: State, step: Step, choice: Choice) -> None:
    if choice is _CLOSE or (state.solo and not _is_contest(state, step)):
        state.steps.pop()  # there is nobody else to wait for
        return
    place, seat = len(state.steps) - 1, step.seat if choice.seat is None else choice.seat
    contested = _is_contest(state, step)
    waiting = _audience(state, step)
    if contested and seat == step.seat and seat in waiting and attacks.stand_pat(state, seat):
        step = step._replace(number=0)
        waiting = _audience(state, step)
    for other in waiting:
        if other != seat:
            state.steps[place] = _passed_on(step, 1 << seat, other)
            return
    del state.steps[place]


@remembered
def _passed_on(step: Step, passing: int, next_seat: int) -> Step:
    """The step's number has a bit for each seat that has passed, as has `passing`."""
    return step._replace(seat=next_seat, number=step.number | passing)


def _step_in(state: State, step: Step, choice: Choice) -> None:
    assert choice.seat is not None
    state.steps[-1] = step._replace(seat=choice.seat)


def question(
    free_offers: OtherOffers | None = None,
    other_answers: Mapping[Verb, Answer[State]] = {},
    later_offers: OtherOffers | None = None,
) -> Question[State]:
    """A mode may add what its seats can do at free moments, beside joining an attack and plays.

    Its `later_offers` are for a seat that is asked anyway at other moments, and no reason to ask.
    """
    return Question(
        lambda state, step: _ask(state, step, free_offers, later_offers),
        {
            "done": _pass,
            "pass": _pass,
            "step_in": _step_in,
            "play": play,
            "aid": attacks.join,
            "oppose": attacks.join,
            "withdraw": attacks.withdraw,
            "agents": attacks.send_agents,
            "cancel": attacks.call_off,
            **other_answers,
        },
        DETOURS,
    )
