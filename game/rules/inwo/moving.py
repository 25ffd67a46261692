"""Groups and Resources come into play, Groups move, and cards are linked (N6, N7, N11.5)."""

from game.rules.core import branches
from game.rules.core.branches import Mover, arrow_of, placement
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.structure import SIDES, Arrow
from game.rules.inwo import tokens, triggers, zones
from game.rules.inwo.records import Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

MOVER = Mover[State](
    zones.attach, lambda state, card: zones.put(state, card, "waiting", "crowded_out")
)
FREE = "free"
REARRANGING = "rearranging"


def take_resource(state: State, card: str, seat: int) -> None:
    zones.put(state, card, "resources", "taken", seat)
    push(state, *triggers.due(state, "entered", seat, card))


def seat_group(state: State, card: str, arrow: Arrow) -> None:
    """A Group from a rival brings its branch, without its tokens (N5.4, N24.7)."""
    seat = state.controller(arrow.master)
    rival = next((player for player in state.players if card in player.structure), None)
    if rival is None:
        newcomers = [card]
        zones.attach(state, card, arrow, "captured")
    else:
        hooks = branches.pick_up(rival, card)
        newcomers, state.active.aside = list(hooks), hooks
        MOVER.move(state, card, arrow, "captured")
        push(state, Step("settle"))
    for each in newcomers:
        tokens.clear(state, each)
        for resource in zones.resources_on(state, each) if rival else ():
            zones.put(state, resource, "resources", "taken", seat)
    state.turn.captured += tuple(newcomers)
    push(state, *triggers.due(state, "entered", seat, card))


def _ask_capture(state: State, step: Step) -> Decision:
    """Under the leader, or anywhere if it came without an attack."""
    structure = state.active.structure
    arrows = structure.open_arrows_of(step.using) if step.using else structure.open_arrows
    offers = [placement(step.card, arrow) for arrow in arrows] or [Choice("let_go", step.card)]
    return state.ask("place", *offers, card=step.card)


def _capture(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    seat_group(state, choice.card, arrow_of(choice))


def _no_room(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.discard(state, choice.card, "escaped")


def payers(state: State, card: str, arrow: Arrow) -> list[str]:
    """The moved Group, either master, or the Illuminati (N6.4)."""
    able = (card, state.master_of(card), arrow.master, state.active.illuminati)
    return [each for each in dict.fromkeys(able) if each in state.tokens]


def affordable(state: State, card: str) -> list[Arrow]:
    arrows = branches.destinations(state.active.structure, card) if state.tokens else []
    return [arrow for arrow in arrows if payers(state, card, arrow)]


def can_move(state: State, card: str) -> bool:
    """As `affordable` would say, but mostly without taking the structure apart."""
    structure = state.active.structure
    if not state.tokens:
        return False
    branch = structure.branch(card)
    outside = (arrow for arrow in structure.open_arrows if arrow.master not in branch)
    return any(payers(state, card, arrow) for arrow in outside) or bool(affordable(state, card))


def move_refusal(state: State, card: str) -> Reason | None:
    if card == state.active.illuminati:
        return Reason("illuminati_stays")
    if state.turn.phase != "main":
        return Reason("main_phase_only")
    if affordable(state, card):
        return None
    return Reason(
        "no_mover" if branches.destinations(state.active.structure, card) else "structure_full"
    )


def begin_move(state: State, step: Step, choice: Choice) -> None:
    push(state, Step("move", choice.card, REARRANGING if step.name == "rearrange" else ""))


def _ask_move(state: State, step: Step) -> Decision:
    card, structure = step.card, state.active.structure
    arrows = branches.destinations(structure, card) if step.using else affordable(state, card)
    offers = (placement(card, arrow) for arrow in arrows)
    return state.ask("place", *offers, CANCEL, card=card)


def _move(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if step.using != REARRANGING:
        push(state, Step("settle"))
    if step.using:
        MOVER.move(state, choice.card, arrow_of(choice))
    else:
        push(
            state,
            Step("mover", choice.card, choice.target, number=SIDES.index(arrow_of(choice).side)),
        )


def _destination(step: Step) -> Arrow:
    return Arrow(step.using, SIDES[step.number])


def _ask_mover(state: State, step: Step) -> Decision:
    offers = (Choice("pay", card) for card in payers(state, step.card, _destination(step)))
    return state.ask("mover", *offers, CANCEL, card=step.card)


def _pay_and_move(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    tokens.spend(state, choice.card)
    MOVER.move(state, step.card, _destination(step))


def link_refusal(survey: Survey, card: str) -> Reason | None:
    """A link moves once a turn, and not after it has been of use (N7.4)."""
    state, host = survey.state, survey.state.links.get(card, "")
    if state.turn.phase != "main":
        return Reason("main_phase_only")
    if host and survey.has("lock_links", host):
        return Reason("forbidden", host)
    if card in state.turn.settled_links or host in state.turn.acted:
        return Reason("link_settled", card)
    return None if host or hosts(survey, card) else Reason("nothing_to_link", card)


def hosts(survey: Survey, card: str) -> list[str]:
    state, printed = survey.state, survey.state.card(card)
    twins = [host for other, host in state.links.items() if state.card(other).name == printed.name]
    taken = twins if printed.one_per == "group" else [state.links.get(card, "")]
    found = survey.find(printed.link, Viewpoint(card, state.controller(card)), survey.in_play())
    return [host for host in found if host not in taken and host != card]


def link_offers(survey: Survey) -> list[Choice]:
    """A link to no target undoes it."""
    state = survey.state
    return [
        Choice("link", card, host)
        for card in state.active.in_play
        if state.card(card).link and link_refusal(survey, card) is None
        for host in (*hosts(survey, card), *([""] if card in state.links else []))
    ]


def link(state: State, _step: Step, choice: Choice) -> None:
    state.turn.settled_links += (choice.card,)
    zones.set_link(state, choice.card, choice.target)


RULES: Rulebook[State] = {
    **MOVER.rules,
    "capture": Question(_ask_capture, {"place": _capture, "let_go": _no_room}),
    "move": Question(_ask_move, {"place": _move, "cancel": finish}),
    "mover": Question(_ask_mover, {"pay": _pay_and_move, "cancel": finish}),
    "rearrange": Question(
        lambda state, _: state.ask("rearrange", *branches.rearranging_offers(state)),
        {"done": finish, "restore": MOVER.restore, "move": begin_move, "lift": branches.lift},
    ),
}
