"""Effects that take cards from a rival's hand or deck, or make the rival lose them."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import hands, shields, supply, zones
from game.rules.inwo.effects import spying
from game.rules.inwo.effects.deed import Handler, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import NO_LIMIT, Kind

_LEAST_WINNING_ROLL = 7
_STAKES = ("1", "2", "3")
# The effects that let a seat pick among a rival's cards. Each names its own question.
_RIFLING: tuple[DecisionKind, ...] = (
    "audit",
    "discard_seen_plot",
    "steal_seen_plot",
    "discard_exposed",
    "steal_exposed",
    "bury_exposed",
    "steal_group_card",
    "discard_group_card",
)
_OPTIONAL: tuple[DecisionKind, ...] = ("steal_seen_plot",)


def _exposed(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """A Goal card cannot be touched while it backs a claim (N21.6)."""
    state = survey.state
    safe = hands.goal_cards(state, at.rival) if at.rival in state.turn.claimants else []
    cards = (c for c in state.players[at.rival].plots if c in state.exposed and c not in safe)
    return [c for c in cards if survey.matches(effect.who, c, at) or _is_spare(survey, effect, c)]


def _is_spare(survey: Survey, effect: Effect, card: str) -> bool:
    """An Illuminati in hand counts as a Plot, though of no particular sort."""
    any_plot = any(clause.traits == ("Plot",) for clause in effect.who)
    return any_plot and survey.state.card(card).kind == "illuminati"


def _has_exposed(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    return bool(_exposed(survey, effect, at))


def _rifle(state: State, kind: str, at: Viewpoint, cards: tuple[str, ...]) -> None:
    if cards:
        state.looking, state.looker = cards, at.seat
        push(state, Step("rifle", at.source, kind, at.seat, owner=at.rival), Step("look_away"))


def _among_hidden(state: State, effect: Effect, made: Draft) -> None:
    _rifle(state, effect.kind, made.at, tuple(sorted(spying.hidden_plots(state, made.at.rival))))


def _among_exposed(state: State, effect: Effect, made: Draft) -> None:
    _rifle(state, effect.kind, made.at, tuple(_exposed(Survey(state), effect, made.at)))


def _among_groups(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    seen = spying.at_random(state, spying.group_cards(state, at.rival), effect.amount or 1)
    hands.show(state, at.seat, "groups", at.rival, seen)
    _rifle(state, effect.kind, at, tuple(Survey(state).find(effect.who, at, seen)))


def _ask_rifle(state: State, step: Step) -> Decision:
    kind = next(each for each in _RIFLING if each == step.using)
    offers = [Choice("pick", card) for card in state.looking]
    if kind == "audit":
        offers.append(Choice("expose_all"))
    if kind in _OPTIONAL:
        offers.append(DONE)
    return state.ask(kind, *offers, card=step.card, seat=step.seat)


def _take_pick(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    card, kind = choice.card, step.using
    if kind.startswith("discard"):
        zones.put(state, card, "discards", "thrown_away", step.owner)
    elif kind == "bury_exposed":
        zones.put_in_deck(state, card, step.owner, NO_LIMIT)
    else:
        take(state, card, step.seat)
    if kind in ("steal_seen_plot", "steal_exposed"):
        zones.expose(state, card)


def _expose_all(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    spying.expose_all(state, step.owner)


def take(state: State, card: str, seat: int) -> None:
    zones.put(
        state, card, "hand" if state.card(card).deck == "plots" else "waiting", "stolen", seat
    )


def _take_top_plots(state: State, seat: int, victim: int, count: int) -> None:
    """The victim sees what is taken from a deck of their own (N1.13)."""
    if not state.turn.noted(seat, "no_plots"):
        for card in supply.top(state, "plots", victim, count):
            take(state, card, seat)


def _is_taxable(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    state = survey.state
    exempt = any(force.at.seat == at.rival for force in survey.on("untaxable", at.source))
    reachable = shields.reaches(survey, at, state.players[at.rival].illuminati)
    may_draw = not state.turn.noted(at.seat, "no_plots")
    return reachable and may_draw and not exempt and supply.can_give(state, "plots", at.rival)


def _taxable(state: State, effect: Effect, at: Viewpoint) -> list[int]:
    survey = Survey(state)
    rivals = state.rivals_of(at.seat)
    return [seat for seat in rivals if _is_taxable(survey, effect, at._replace(rival=seat))]


def _steal_top(state: State, effect: Effect, made: Draft) -> None:
    at, everyone = made.at, Survey(state).has("tax_everyone", made.at.source)
    for victim in _taxable(state, effect, at) if everyone else [at.rival]:
        _take_top_plots(state, at.seat, victim, 1)
    push(state, *[Step("another_deck", at.source, seat=at.seat)] * (effect.amount - 1))


def _ask_another(state: State, step: Step) -> Decision:
    seats = _taxable(state, Effect("steal_top_plots"), state.pending[-1].at)
    offers = [Choice("rival", option=str(seat)) for seat in seats] or [DONE]
    return state.ask("rival", *offers, card=step.card, seat=step.seat)


def _from_another(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    _take_top_plots(state, step.seat, int(choice.option), 1)


def _has_deck(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    return supply.can_give(survey.state, effect.deck, at.rival)


def _burn(state: State, effect: Effect, made: Draft) -> None:
    zones.burn(state, effect.deck, effect.amount, made.at.rival, face_up=effect.face_up)
    if effect.deck == "plots" and not effect.face_up:  # they can be scavenged, unnamed
        afterwards(state, window("rival_discard", "", made.at.rival))


def _wager(state: State, _effect: Effect, made: Draft) -> None:
    at = made.at
    winner, loser = (at.seat, at.rival) if at.roll >= _LEAST_WINNING_ROLL else (at.rival, at.seat)
    _take_top_plots(state, winner, loser, int(at.option))


def _last_unseen_plot(state: State) -> str:
    return next((c for c in reversed(state.unseen_discards) if state.card(c).deck == "plots"), "")


def _steal_subject(state: State, _effect: Effect, made: Draft) -> None:
    """A Plot that was just drawn or discarded unseen is not named, so it is found by its place."""
    card = made.subject
    if not card and "rival_discard" in state.play_of(made).when:
        if not (card := _last_unseen_plot(state)):
            return
    elif not card:
        place = state.last_step("drawn")
        card, state.steps[place] = state.steps[place].card, state.steps[place]._replace(number=1)
    if not any(each.at.source == card for each in state.lasting):  # it is in force from before
        take(state, card, made.at.seat)


def _robber(state: State, card: str) -> int:
    """Others may have made plays since the attack, so the card itself tells best."""
    credit = next((each.credit for each in state.fallen if each.card == card), NOBODY)
    seats = (credit, state.controller(card), *state.turn.aggressors)
    return next((seat for seat in seats if seat != NOBODY), NOBODY)


def _revenge(state: State, effect: Effect, made: Draft) -> None:
    robber = _robber(state, made.subject)
    if robber in (NOBODY, made.at.seat):
        return
    if shields.reaches(Survey(state), made.at, state.players[robber].illuminati):
        push(state, Step("revenge", made.at.source, "", made.at.seat, effect.amount, robber))


def _ask_revenge(state: State, step: Step) -> Decision:
    offers = (Choice("option", option=each) for each in ("steal", "expose"))
    return state.ask("revenge", *offers, card=step.card, seat=step.seat)


def _avenge(state: State, step: Step, choice: Choice) -> None:
    """Where it would take more than one Plot, exposing them also costs the rival one."""
    state.steps.pop()
    if choice.option == "steal":
        _take_top_plots(state, step.seat, step.owner, step.number)
        return
    spying.expose_all(state, step.owner)
    if step.number > 1:
        at = Viewpoint(step.card, step.seat, rival=step.owner)
        _among_exposed(state, Effect("discard_exposed"), Draft(at, 0))


HANDLERS: dict[Kind, Handler] = {
    "audit": Handler(_among_hidden, fits_rival=spying.has_hidden_plots),
    "discard_seen_plot": Handler(_among_hidden, fits_rival=spying.has_hidden_plots),
    "steal_seen_plot": Handler(_among_hidden, fits_rival=spying.has_hidden_plots),
    "discard_exposed": Handler(_among_exposed, fits_rival=_has_exposed),
    "steal_exposed": Handler(_among_exposed, fits_rival=_has_exposed),
    "bury_exposed": Handler(_among_exposed, fits_rival=_has_exposed),
    "steal_group_card": Handler(_among_groups, fits_rival=spying.has_group_cards),
    "discard_group_card": Handler(_among_groups, fits_rival=spying.has_group_cards),
    "steal_top_plots": Handler(_steal_top, fits_rival=_is_taxable),
    "burn_rival_deck": Handler(_burn, fits_rival=_has_deck),
    "wager": Handler(_wager, options=lambda *_: _STAKES, fits_rival=_has_deck),
    "steal_subject": Handler(_steal_subject),
    "revenge": Handler(_revenge),
}

RULES: Rulebook[State] = {
    "rifle": Question(_ask_rifle, {"pick": _take_pick, "expose_all": _expose_all, "done": finish}),
    "another_deck": Question(_ask_another, {"rival": _from_another, "done": finish}),
    "revenge": Question(_ask_revenge, {"option": _avenge}),
}
