"""A Group is found a new place outside the ordinary moves: at home, with a rival, or nowhere."""

from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.structure import Arrow
from game.rules.inwo import masters, moving, vacancies, zones
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# A "rehome" step lists, in `using`, those of these that its seat may choose from.
STAY, SLIDE, AT_HOME, ABROAD, DROP = "stay", "slide", "at_home", "abroad", "drop"
# For the puppet of a Group that is about to be replaced.
TO_HEIR, TO_HAND = "to_heir", "to_hand"


def step_for(card: str, seat: int, *ways: str) -> Step:
    return Step("rehome", card, " ".join(ways), seat)


def check(survey: Survey) -> None:
    """A play that lets the players rearrange gives them that chance first."""
    state = survey.state
    is_coming = state.under_way("deed") and "rearrange" in state.play_of(state.pending[-1]).kinds
    if not (is_coming or state.under_way("comply", "rearrange")) and _misplaced(survey):
        push(state, Step("comply"))


def _misplaced(survey: Survey) -> Step | None:
    """The remedy for the first Group that cannot stay where it lies."""
    state = survey.state
    for seat, player in enumerate(state.players):
        nodes = player.structure.nodes
        for card in player.structure.groups:
            master = nodes[card].master
            if masters.is_in_breach(survey, card):
                return step_for(card, seat, AT_HOME, DROP)
            adrift = card in state.off_arrow and nodes[card].facing not in nodes[master].arrows
            if adrift and not masters.may_lie_aside(survey, master, card):
                return step_for(card, seat, SLIDE if slides(state, card) else DROP)
    return None


def _comply(state: State, step: Step) -> None:
    if remedy := _misplaced(Survey(state)):
        push(state, remedy, step)


def slides(state: State, card: str) -> list[Arrow]:
    """Its other places under the same master."""
    master = state.master_of(card)
    return [each for each in moving.destinations(state, card) if each.master == master]


def is_possible(state: State, card: str, seat: int, way: str) -> bool:
    if way == SLIDE:
        return bool(slides(state, card))
    if way == AT_HOME:
        return bool(moving.destinations(state, card))
    return way != ABROAD or bool(vacancies.hosts(state, card, seat))


def _ask_way(state: State, step: Step) -> Decision:
    ways = step.using.split() if state.structure_of(step.card) else []
    possible = (way for way in ways if is_possible(state, step.card, step.seat, way))
    offers = [Choice("option", option=way) for way in possible] or [DONE]
    return state.ask("rehome", *offers, card=step.card, seat=step.seat)


def _go(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if choice.option == DROP:
        zones.discard(state, step.card, "let_go")
    elif choice.option == TO_HAND:
        for card in (step.card, *zones.uproot(state, step.card)):
            zones.put(state, card, "waiting", "orphaned", step.seat)
    elif choice.option == ABROAD:
        push(state, step._replace(name="new_host"))
    elif choice.option not in (STAY, TO_HEIR):
        push(state, step._replace(name="new_place", using=choice.option))


def _ask_host(state: State, step: Step) -> Decision:
    seats = vacancies.hosts(state, step.card, step.seat)
    offers = (Choice("rival", option=str(seat)) for seat in seats)
    return state.ask("rival", *offers, card=step.card, seat=step.seat)


def _name_host(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = step._replace(name="new_place", using=ABROAD, number=int(choice.option))


def _ask_place(state: State, step: Step) -> Decision:
    card = step.card
    if step.using == ABROAD:
        arrows = vacancies.open_arrows(state, step.number, card)
    else:
        arrows = slides(state, card) if step.using == SLIDE else moving.destinations(state, card)
    offers = (placement(card, arrow) for arrow in arrows)
    return state.ask("place", *offers, card=card, seat=step.seat)


def _place(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if not state.structure_of(step.card):
        moving.seat_group(state, step.card, arrow_of(choice), "given")
        return
    state.turn.overflow = state.controller(step.card)
    if step.using == ABROAD:
        state.turn.aggressors = (step.seat,)
        moving.transplant(state, step.card, arrow_of(choice), "given")
    else:
        push(state, Step("settle"))
        moving.MOVER.move(state, step.card, arrow_of(choice))


RULES: Rulebook[State] = {
    "comply": _comply,
    "rehome": Question(_ask_way, {"option": _go, "done": finish}),
    "new_host": Question(_ask_host, {"rival": _name_host}),
    "new_place": Question(_ask_place, {"place": _place}),
}
