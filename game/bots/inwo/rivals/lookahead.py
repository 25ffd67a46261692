"""Tries a play out on a view, as far as that can be known, with nobody answering it."""

from collections.abc import Iterator

from game.bots.bot import Plan
from game.bots.inwo.rivals import housekeeping, side_effects
from game.bots.inwo.rivals.appraisal import GROUP, PLOT, Appraiser
from game.rules.core.decisions import CANCEL, Choice, Decision
from game.rules.core.engine import Game, Question, Step
from game.rules.inwo import drafting, moving, windows, zones
from game.rules.inwo.effects import sending
from game.rules.inwo.grammar import Effect
from game.rules.inwo.rivals.rulebook import RULEBOOK
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import DEEDS

# The choices that make a play, where they lead, and a guess at what that state does not show.
Way = tuple[Plan, State, float]

_FORESEEABLE = {
    *("token", "strip", "discard", "destroy", "detach", "take_over", "revive"),
    *("relieve", "strike", "make_instant", "combine", "cancel_plot", "cancel_action", "foil"),
    *("set_roll", "shift_roll", "salvage", "barge_in", "reach_out", "rivals_discard"),
    *("return_resource", "take_back", "add_power", "shut_out", "collect", "unzap"),
}
# Rules of thumb for what cannot be tried out: the gain to its player, and the loss to a rival.
_GUESSES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(
        ("draw", "steal_top_plots", "steal_subject", "steal_exposed"), (2 * PLOT, PLOT)
    ),
    **dict.fromkeys(("audit", "steal_seen_plot", "steal_group_card"), (2 * PLOT, 2 * PLOT)),
    **dict.fromkeys(("discard_seen_plot", "discard_exposed", "bury_exposed"), (PLOT, 4 * PLOT)),
    **dict.fromkeys(("deny_plots", "deny_draw", "burn"), (PLOT, 3 * PLOT)),
    **dict.fromkeys(("discard_group_card", "undo_takeover", "scandal"), (PLOT, GROUP / 2)),
    **dict.fromkeys(("deny_takeover", "spoil_relief", "sabotage_resource"), (PLOT, GROUP)),
    "end_turn": (PLOT, GROUP),
    **dict.fromkeys(("seize", "seize_turn", "snatch"), (GROUP, 0)),
    # Standing effects that pay in attacks to come.
    **dict.fromkeys(("attack_bonus", "defence", "survive", "avenge", "goal_limit"), (1.8, 0)),
    "deny_turn": (PLOT, 3 * GROUP),
    **dict.fromkeys(("shed", "stack_exposed", "bury_card", "surcharge", "force"), (PLOT, 3 * PLOT)),
    **dict.fromkeys(("redraw", "recycle", "turn_up", "fish"), (PLOT, 0)),
    "hide_plots": (0.4, 0),
}
# What an action outside the attacks and plays gains its player.
_UNDERTAKINGS = {
    "move": PLOT,
    "buy_group": PLOT,
    "bring_out": GROUP / 2,
    "relief": GROUP,
    "cure": GROUP,
}
_LASTING_FOR_LONG = ("linked", "for_good")
# A hand that is too large is left so, and must then not be checked again and again.
_SKIPPED = ("window", "trigger", "hand_limit", "check_hands", "eliminate")
_WAITING = ("draft", "window", "resolve")
_MOST_WAYS = 16
_PICKS_TRIED = 3


def _halt(state: State, _step: Step) -> None:
    state.steps.clear()


def _deed(state: State, step: Step) -> None:
    play = state.play_of(state.pending[-1])
    do = RULEBOOK["deed"]
    assert not isinstance(do, Question)
    if (play.otherwise if step.using else play.does)[step.number].kind in _FORESEEABLE:
        do(state, step)


UNANSWERED = {
    **RULEBOOK,
    **dict.fromkeys(_SKIPPED, lambda *_: None),
    **dict.fromkeys(("halt", "initiated", "base_roll", "attack_roll"), _halt),
    "deed": _deed,
}


def _trial(view: State) -> State:
    """Only the plays that wait for answers are left to resolve."""
    trial = view.copy()
    waiting = view.steps[::-1]
    count = next((n for n, step in enumerate(waiting) if step.name not in _WAITING), 0)
    trial.steps = [Step("halt"), *(step for step in waiting[:count] if step.name == "resolve")]
    return trial


def _name(effect: Effect) -> str:
    """Cards that are sent somewhere are judged by what is asked about them."""
    if (effect.kind, effect.source) == ("compel", "hand"):
        return "force"
    if effect.kind == "end_turn" and effect.drawback:
        return ""
    if effect.kind != "send":
        return effect.kind
    if effect.source == "top":
        return "burn" if effect.to == "discards" else "turn_up"
    return "" if effect.whose == "own" and effect.to != "owner" else sending.question(effect)


def _guess(judge: Appraiser, made: Draft) -> float:
    at, play = made.at, judge.view.play_of(made)
    if not (play.prices or play.limit or judge.view.card(at.source).kind == "plot"):
        return 0  # or it would be made again and again
    rival = judge.view.steps[-1].owner if at.rival == NOBODY else at.rival
    if "doomed" in play.when:
        return GROUP / 2 * judge.weights.get(rival, 0)
    kinds = {_name(e) for e in play.does if e.kind in DEEDS or play.lasts in _LASTING_FOR_LONG}
    pairs = [_GUESSES[kind] for kind in sorted(kinds) if kind in _GUESSES]
    weights = judge.weights
    harm = weights.get(rival, 0) if rival != at.seat else 0
    return sum(gain * weights.get(at.seat, 0) - loss * harm for gain, loss in pairs)


def if_nothing_is_done(judge: Appraiser) -> State:
    game = Game(UNANSWERED, _trial(judge.view))
    game.advance()
    return _settled(game)


def if_paid_for(judge: Appraiser) -> State:
    """Where the play that is asking for pledges would lead."""
    game = Game(UNANSWERED, judge.view.copy())
    steps = game.state.steps
    steps[:] = [Step("halt"), *steps[game.state.last_step("resolved") : -1]]
    game.advance()
    return _settled(game)


def after(judge: Appraiser, decision: Decision, choice: Choice, *then: Step) -> State:
    """Where a choice that is no play leads, and some steps after it. None may draw a card."""
    game = Game(UNANSWERED, judge.view.copy())
    game.state.steps[:-1], game.decision = [Step("halt"), *then], decision
    game.apply(choice)
    while game.decision and game.decision.kind == "place":
        game.apply(housekeeping.place(game.state, game.decision, judge.danger)[0])
    return game.state


def with_links(state: State, seat: int) -> State:
    """With each Resource that has no link yet on the strongest card that can take it."""
    for card in state.players[seat].resources:
        hosts = moving.hosts(Survey(state), card) if card not in state.links else ()
        if hosts:
            state = state.copy()
            zones.set_link(state, card, max(hosts, key=lambda host: state.card(host).power))
    return state


def ways(judge: Appraiser, offer: Choice) -> Iterator[Way]:
    trial = _trial(judge.view)
    drafting.begin(trial, windows.current(judge.view), offer)
    return _ways(judge, trial, (offer,))


def ways_to_finish(judge: Appraiser) -> Iterator[Way]:
    """Of the play that is being put together."""
    trial = _trial(judge.view)
    trial.steps.append(judge.view.steps[-1])
    return _ways(judge, trial, ())


def _ways(judge: Appraiser, trial: State, start: Plan) -> Iterator[Way]:
    view, game, made = judge.view, Game(UNANSWERED, trial), trial.draft
    game.advance()
    assert made is not None
    undone = view.play_of(made).kinds & {"cancel_plot", "cancel_action"}
    spared = -_guess(judge, view.pending[-1]) if undone and view.pending else 0
    if undone and not view.pending and (action := view.undertaking):
        spared = -_UNDERTAKINGS[action.what] * judge.weights.get(action.seat, 0)
    most_ways = 2 * _MOST_WAYS if judge.alarmed else _MOST_WAYS
    for count, (plan, state) in enumerate(_finish(judge, game, start)):
        if count == most_ways:
            return
        rival = next((int(each.option) for each in plan if each.verb == "rival"), NOBODY)
        guess = _guess(judge, made._replace(at=made.at._replace(rival=rival)))
        guess += side_effects.guess(judge, made.at.source, view.play_of(made), state)
        yield plan, state, spared + guess


def _finish(judge: Appraiser, game: Game[State], plan: Plan) -> Iterator[tuple[Plan, State]]:
    """What is asked once the play is made is left to the first choice, and is no part of a plan."""
    decision = game.decision
    if decision is None or game.state.draft is None:
        yield plan, _settled(game)
        return
    for choice in _promising(judge, game.state, decision):
        twin = game.copy()
        twin.apply(choice)
        yield from _finish(judge, twin, (*plan, choice))


def _settled(game: Game[State]) -> State:
    while decision := game.decision:
        game.apply(housekeeping.routine(game.state, decision))
    return game.state


def _promising(judge: Appraiser, state: State, decision: Decision) -> list[Choice]:
    offers, survey = [each for each in decision.choices if each != CANCEL], Survey(state)
    if decision.kind == "pay":
        return [min(offers, key=lambda each: judge.price(each.card))]
    if decision.kind == "rival" and state.draft and state.play_of(state.draft).lasts == "zap":
        return offers
    if decision.kind == "rival":
        return [min(offers, key=lambda each: judge.short[int(each.option)])]
    if decision.kind not in ("pick", "partner"):
        return offers[: 2 * _PICKS_TRIED]
    picks = [each for each in offers if each.card]
    if state.draft and state.draft.at.cards:  # more of the same, within a limit
        return (picks or offers)[:1]
    by_owner: dict[int, list[Choice]] = {}
    for each in sorted(picks, key=lambda each: -survey.power(each.card)):
        by_owner.setdefault(state.controller(each.card), []).append(each)
    own, theirs = by_owner.get(judge.seat, []), by_owner.get(judge.leader, [])
    most_of_theirs = 3 * _PICKS_TRIED if judge.alarmed else _PICKS_TRIED
    tried = [*own[:1], *own[1:][-2:], *theirs[:most_of_theirs]]
    return tried or picks[:_PICKS_TRIED]
