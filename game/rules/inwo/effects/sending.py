"""`send`: cards go from a hand, a deck or a pile to somewhere else."""

from collections.abc import Sequence
from math import ceil

from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import hands, supply, zones
from game.rules.inwo.effects import decks, exposing, holdings
from game.rules.inwo.effects.deed import Handler, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import NO_LIMIT, Destination, Kind

# Each question that picks a card, with where the card goes.
_DESTINATIONS: dict[DecisionKind, Destination] = {
    **dict.fromkeys(("audit", "steal_seen_plot", "steal_exposed", "steal_group_card"), "hand"),
    **dict.fromkeys(("discard_seen_plot", "discard_exposed", "discard_group_card"), "discards"),
    **dict.fromkeys(("bury_exposed", "bury_card"), "bottom"),
    "shed": "discards",
    "stack_exposed": "top",
    "recycle": "owner",
}
_OPTIONAL = ("steal_seen_plot", "stack_exposed")
_STAYS_EXPOSED = ("steal_seen_plot", "steal_exposed")


def question(effect: Effect) -> DecisionKind:
    """What is asked of whoever picks the cards."""
    exposed, groups = effect.source == "exposed", effect.deck == "groups"
    match effect.to:
        case "owner":
            return "recycle"
        case "top":
            return "stack_exposed"
        case "bottom":
            return "bury_exposed" if exposed else "bury_card"
        case "hand" if exposed or groups:
            return "steal_exposed" if exposed else "steal_group_card"
        case "hand":
            return "audit" if effect.further else "steal_seen_plot"
    if effect.picker == "owner":
        return "shed"
    if exposed or groups:
        return "discard_exposed" if exposed else "discard_group_card"
    return "discard_seen_plot"


def _send(state: State, effect: Effect, made: Draft) -> None:
    survey, at = Survey(state), made.at
    seats = holdings.owners(survey, effect, at)
    if effect.source == "exposed":  # these are picked among all at once
        cards = [card for seat in seats for card in holdings.in_reach(survey, effect, at, seat)]
        offer(state, question(effect), at, cards, effect.amount)
        return
    number = state.play_of(made).does.index(effect)
    push(state, *(Step("send_from", number=number, owner=seat) for seat in seats))


def _next_owner(state: State, step: Step) -> None:
    made = state.pending[-1]
    send_from(state, state.play_of(made).does[step.number], made.at, step.owner)


def send_from(state: State, effect: Effect, at: Viewpoint, seat: int) -> None:
    if effect.source == "top":
        _off_the_top(state, effect, at, seat)
        return
    survey = Survey(state)
    cards = holdings.in_reach(survey, effect, at, seat)
    count = ceil(len(cards) / 2) if effect.half else effect.amount or 1
    if effect.picker == "chance":
        for card in holdings.at_random(state, cards, count):
            _move(state, card, effect.to, at.seat)
    elif effect.picker == "owner":
        offer(state, question(effect), at._replace(seat=seat), cards, count)
    elif (effect.source, effect.deck) == ("hidden", "groups"):  # one, of those that are seen
        seen = holdings.at_random(state, cards, count)
        hands.show(state, at.seat, "groups", seat, seen)
        offer(state, question(effect), at, survey.find(effect.who, at, seen))
    else:
        offer(state, question(effect), at, sorted(cards) if effect.source == "hidden" else cards)


def _off_the_top(state: State, effect: Effect, at: Viewpoint, seat: int) -> None:
    if effect.to == "discards":
        zones.burn(state, effect.deck, effect.amount, seat, face_up=effect.face_up)
        if effect.deck == "plots" and not effect.face_up:  # they can be scavenged, unnamed
            afterwards(state, window("rival_discard", "", seat))
    elif effect.to == "uncontrolled":
        turn_up(state, effect.amount, seat)
    elif decks.may_draw(state, effect.deck, seat):
        cards = supply.top(state, effect.deck, seat, effect.amount)
        for card in cards:
            zones.put(state, card, "waiting", "drawn", seat)
        hands.show(state, at.seat, "drawn", seat, cards)


def turn_up(state: State, count: int, seat: int) -> None:
    for card in supply.top(state, "groups", seat, count):
        zones.put(state, card, "uncontrolled", "drawn", seat)


def offer(
    state: State, kind: DecisionKind, at: Viewpoint, cards: Sequence[str], count: int = 1
) -> None:
    """The viewpoint's seat picks among cards: so many, or any number for `NO_LIMIT`."""
    if cards:
        state.looking, state.looker = tuple(cards), at.seat
        push(state, Step("rifle", at.source, kind, at.seat, count, at.rival), Step("look_away"))


def _kind(step: Step) -> DecisionKind:
    return next(kind for kind in _DESTINATIONS if kind == step.using)


def _ask(state: State, step: Step) -> Decision:
    """Between two picks, a card may have been spent on an answer to the first."""
    kind = _kind(step)
    gone = () if kind == "recycle" else (*state.discards, *state.table)
    offers = [Choice("pick", card) for card in state.looking if card not in gone]
    if not offers:
        return NO_QUESTION
    if kind == "audit":
        offers.append(Choice("expose_all"))
    if kind in _OPTIONAL or step.number == NO_LIMIT:
        offers.append(DONE)
    return state.ask(kind, *offers, card=step.card, seat=step.seat)


def _pick(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if step.number > 1:
        state.looking = tuple(card for card in state.looking if card != choice.card)
        push(state, step if step.number == NO_LIMIT else step._replace(number=step.number - 1))
    _move(state, choice.card, _DESTINATIONS[_kind(step)], step.seat)
    if step.using in _STAYS_EXPOSED:
        zones.expose(state, choice.card)


def _move(state: State, card: str, to: Destination, seat: int) -> None:
    holder = seat if state.holder(card) == NOBODY else state.holder(card)
    match to:
        case "discards":
            zones.put(state, card, "discards", "thrown_away", holder)
        case "hand":
            holdings.take(state, card, seat)
        case "owner":
            zones.put(state, card, "waiting", "returned", dict(state.turn.discarded)[card])
        case _:
            zones.put_in_deck(state, card, holder, 0 if to == "top" else NO_LIMIT)


def _expose_all(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    exposing.expose_all(state, step.owner)


def _refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """A player must have all the cards that are to go from their own side."""
    if effect.whose in ("", "rivals") or effect.source == "top":
        return None
    seats = holdings.owners(survey, effect, at)
    found = sum(len(holdings.in_reach(survey, effect, at, seat)) for seat in seats)
    needed = effect.amount if effect.whose == "own" else 1
    return None if found >= max(needed, 1) else Reason("nothing_to_pick")


HANDLERS: dict[Kind, Handler] = {"send": Handler(_send, _refusal, fits_rival=holdings.has_any)}

RULES: Rulebook[State] = {
    "send_from": _next_owner,
    "rifle": Question(_ask, {"pick": _pick, "expose_all": _expose_all, "done": finish}),
}
