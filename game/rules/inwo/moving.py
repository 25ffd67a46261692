"""Groups and Resources come into play, Groups move, and cards are linked (N6, N7, N11.5)."""

from collections.abc import Sequence

from game.rules.core import branches
from game.rules.core.branches import Mover, arrow_of, placement
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.structure import SIDES, Arrow, Structure
from game.rules.inwo import masters, tokens, triggers, undertakings, vacancies, zones
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Lasting, Undertaking, Viewpoint
from game.rules.inwo.survey import Survey

FREE = "free"
REARRANGING = "rearranging"


def _crowd_out(state: State, card: str) -> None:
    if (seat := state.turn.overflow) == NOBODY:
        zones.discard(state, card, "crowded_out")
    else:
        zones.put(state, card, "waiting", "crowded_out", seat)


def _attach(state: State, card: str, arrow: Arrow, reason: str) -> None:
    """What is linked to a Group serves whichever seat it comes to rest with (N6.6, N7.3, N7.8)."""
    zones.attach(state, card, arrow, reason)
    seat = state.controller(card)
    for resource in zones.resources_on(state, card):
        if state.controller(resource) not in (seat, NOBODY) and not _keeps_a_secret(
            state, resource
        ):
            hand_over_resource(state, resource, seat, "taken")
    if card in state.lasting_plays().cards:
        state.lasting = tuple(_handed_over(state, each, card, seat) for each in state.lasting)


def _keeps_a_secret(state: State, resource: str) -> bool:
    """One that named a Group in secret stays behind, as its going would give the name away."""
    return any(each.at.source == resource and state.play_of(each).secret for each in state.lasting)


def _room(state: State, structure: Structure, card: str) -> Sequence[Arrow]:
    if not state.pack.minds_masters:
        return structure.open_arrows
    return masters.sides(Survey(state), structure, card)


MOVER = Mover[State](_attach, _crowd_out, _room)


def hand_over_resource(state: State, card: str, seat: int, reason: str) -> None:
    """Only a Group loses its tokens as it changes hands (N5.4)."""
    held = state.tokens.get(card, 0)
    zones.put(state, card, "resources", reason, seat)
    tokens.move(state, BANK, card, "returned", held)


def destinations(state: State, card: str) -> list[Arrow]:
    player = state.players[state.controller(card)]
    structure, stuck = player.structure, state.lasting_plays().paralyzed
    if not vacancies.are_unusual(state):
        return [each for each in branches.destinations(structure, card) if each.master not in stuck]
    survey = Survey(state)
    if masters.is_stuck(survey, card):
        return []
    node = structure.nodes.get(card)
    here = Arrow(node.master, node.facing) if node else None
    arrows = masters.places(survey, structure.without_branch(card), card)
    if card in player.aside and state.card(card).ability("foist"):  # lifted with its master
        arrows = [each for each in arrows if each.master == player.aside[card].master]
    return [each for each in arrows if each != here and each.master not in stuck]


def take_resource(state: State, card: str, seat: int) -> None:
    """A forged copy ousts the original. One that lay face down is shown, and stays (N16.4)."""
    printed = state.card(card)
    if "Unique" in printed.tags:
        for owner, player in enumerate(state.players):
            for twin in player.stash:
                if state.card(twin).name == printed.name and twin != card:
                    zones.put(state, twin, "resources", "unveiled", owner)
                    zones.put(state, card, "discards", "barred", seat)
                    return
        if original := zones.twin_in_play(state, card):
            zones.discard(state, original, "removed")
    if printed.one_per == "table" and (earlier := zones.twin_in_play(state, card)):
        zones.discard(state, earlier, "removed")
    zones.put(state, card, "resources", "taken", seat)
    push(state, *triggers.due(state, "entered", seat, card))


def receive_resource(state: State, card: str, seat: int) -> None:
    """One that a play brings may go face down, if a storehouse takes those too."""
    storehouses = Survey(state).of_seat("hide_resources", seat)
    if not state.solo and any(force.effect.further for force in storehouses):
        state.looking, state.looker = (card,), seat
        push(state, Step("stow", card, seat=seat))
    else:
        take_resource(state, card, seat)


def _give_first_tokens(state: State, step: Step) -> None:
    """For a card that enters play ready to act."""
    if state.controller(step.card) != NOBODY:
        survey = Survey(state)
        tokens.give_income(survey, step.card, tokens.income(survey, step.card))


def _ask_stow(state: State, step: Step) -> Decision:
    offers = (offered("option", option=each) for each in ("in_sight", "stash"))
    return state.ask("stow", *offers, card=step.card, seat=step.seat)


def _stow(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.looking = ()
    if choice.option == "stash":
        zones.put(state, step.card, "stash", "stashed", step.seat)
    else:
        take_resource(state, step.card, step.seat)


def transplant(state: State, card: str, arrow: Arrow, reason: str) -> list[str]:
    """Bring a branch, and what is linked to it, from a rival's structure (N6.6, N7.3, N11.5)."""
    seat = state.controller(arrow.master)
    hooks = branches.pick_up(state.players[state.controller(card)], card)
    state.players[seat].aside = hooks.copy()
    push(state, Step("settle"))
    MOVER.move(state, card, arrow, reason)
    return list(hooks)


def _handed_over(state: State, lasting: Lasting, card: str, seat: int) -> Lasting:
    """A Plot that its player linked to their own Group serves the Group's new player."""
    play, at = state.play_of(lasting), lasting.at
    if at.seat == seat or play.lasts != "linked" or play.secret or card not in at.cards:
        return lasting
    own = any("your" in clause.relations for clause in play.pick)
    if not (own or state.controller(at.source) == seat):
        return lasting
    if at.source in state.table:
        state.table[at.source] = seat
    return lasting._replace(at=at._replace(seat=seat))


def seat_group(state: State, card: str, arrow: Arrow, reason: str = "captured") -> None:
    """A Group from a rival brings its branch, without its tokens (N5.4, N24.7)."""
    seat = state.controller(arrow.master)
    if state.structure_of(card):
        _lose_on_capture(state, card)
        state.turn.overflow = NOBODY
        push(state, *triggers.due(state, "entered", seat, card))
        newcomers = transplant(state, card, arrow, reason)
    else:
        newcomers = [card]
        _attach(state, card, arrow, reason)
        if reason != "given" and state.card(card).ability("foist") and not state.solo:
            push(state, Step("rehome", card, "abroad stay", seat))
        push(state, *triggers.due(state, "entered", seat, card))
        if state.pack.answering(("entered",)) and not state.solo:
            push(state, window("entered", card, seat))
    for each in newcomers:
        tokens.clear(state, each)
    state.turn.captured += tuple(newcomers) if reason == "captured" else ()


def _lose_on_capture(state: State, card: str) -> None:
    """A partnership ends, and a Resource that named a Group in secret cannot follow it."""
    branch = state.players[state.controller(card)].structure.branch(card)
    for each in state.lasting:
        play = state.play_of(each)
        names_one = any(named in branch for named in each.at.cards[:1])
        if play.secret and play.lasts == "linked" and names_one:
            zones.discard(state, each.at.source, "dragged_down")
        elif each.partner and not {each.partner, *each.at.cards}.isdisjoint(branch):
            zones.end(state, each.at.source, each.play, each.at.cards)


def _ask_capture(state: State, step: Step) -> Decision:
    """Under the leader, or anywhere if it came without an attack."""
    arrows = vacancies.open_arrows(state, step.seat, step.card)
    arrows = [each for each in arrows if step.using in ("", each.master)]
    offers = [placement(step.card, arrow) for arrow in arrows] or [offered("let_go", step.card)]
    return state.ask("place", *offers, card=step.card, seat=step.seat)


def _capture(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    seat_group(state, choice.card, arrow_of(choice))


def _no_room(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if vacancies.may_be_foisted(state, choice.card, step.seat):
        push(state, Step("new_host", choice.card, seat=step.seat))
    elif state.controller(choice.card) == NOBODY:
        zones.discard(state, choice.card, "escaped")


def payers(state: State, card: str, arrow: Arrow) -> list[str]:
    """The moved Group, either master, or the Illuminati (N6.4)."""
    able = (card, state.master_of(card), arrow.master, state.active.illuminati)
    return tokens.ready(state, dict.fromkeys(able))


def affordable(state: State, card: str) -> list[Arrow]:
    arrows = destinations(state, card) if state.tokens else []
    if tokens.ready(state, (card, state.master_of(card), state.active.illuminati)):
        return arrows
    return [arrow for arrow in arrows if tokens.free(state, arrow.master)]


def movable(state: State) -> list[str]:
    """The Groups for which `affordable` finds an arrow, mostly without taking a structure apart."""
    structure = state.active.structure
    if not (structure.groups and (able := tokens.ready(state, structure.nodes))):
        return []
    if vacancies.are_unusual(state):
        return [card for card in structure.groups if affordable(state, card)]
    roomy = structure.with_room.difference(state.lasting_plays().paralyzed)
    if structure.root in roomy and structure.root in able:
        return list(structure.groups)
    with_arrows = {card for card in able if structure.nodes[card].arrows}
    found = []
    for card in structure.groups:
        branch = structure.branch(card)
        anywhere = structure.root in able or card in able or structure.nodes[card].master in able
        able_hosts = (structure.nodes.keys() if anywhere else with_arrows) - set(branch)
        if able_hosts and (able_hosts & roomy or affordable(state, card)):
            found.append(card)
    return found


def move_refusal(state: State, card: str) -> Reason | None:
    if card == state.active.illuminati:
        return because("illuminati_stays")
    if state.turn.phase != "main":
        return because("main_phase_only")
    if affordable(state, card):
        return None
    return because(
        "no_mover" if branches.destinations(state.active.structure, card) else "structure_full"
    )


def begin_move(state: State, step: Step, choice: Choice) -> None:
    how = REARRANGING if step.name == "rearrange" else ""
    push(state, Step("move", choice.card, how, state.controller(choice.card)))


def _ask_move(state: State, step: Step) -> Decision:
    card = step.card
    arrows = destinations(state, card) if step.using else affordable(state, card)
    offers = (placement(card, arrow) for arrow in arrows)
    return state.ask("place", *offers, CANCEL, card=card, seat=step.seat)


def _move(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.turn.overflow = state.controller(choice.card)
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
    offers = (offered("pay", card) for card in payers(state, step.card, _destination(step)))
    return state.ask("mover", *offers, CANCEL, card=step.card)


def _pay_and_move(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    move = Undertaking("move", state.turn.seat, (choice.card,), step.card)
    undertakings.announce(state, move, step._replace(name="moved"))


def _finish_move(state: State, step: Step) -> None:
    stands = undertakings.conclude(state) and state.structure_of(step.card)
    if stands and _destination(step) in destinations(state, step.card):
        MOVER.move(state, step.card, _destination(step))


def _begin_rearranging(state: State, step: Step) -> None:
    if state.players[step.seat].structure.groups:
        branches.begin_rearranging(state, step.seat)


def _ask_rearrange(state: State, _step: Step) -> Decision:
    """A Group that has nowhere else to go is not taken up by itself."""
    offers, seat = branches.rearranging_offers(state), branches.rearranger(state)
    if vacancies.are_unusual(state):
        player = state.players[seat]
        free = [c for c in (*player.structure.groups, *player.aside) if destinations(state, c)]
        offers = [
            each for each in offers if not each.card or (each.verb == "lift" and each.card in free)
        ]
        offers += (offered("move", card) for card in free)
    return state.ask("rearrange", *offers, seat=seat)


def link_refusal(survey: Survey, card: str) -> Reason | None:
    """A link moves once a turn, and not after it has been of use (N7.4)."""
    state, host = survey.state, survey.state.links.get(card, "")
    if state.turn.phase != "main" and not (state.shared_turns and state.turn.phase == "closing"):
        return because("main_phase_only")
    for each in (host, card) if host else ():
        if survey.has("lock_links", each):
            return because("forbidden", each)
    if card in state.turn.settled_links or host in state.turn.acted:
        return because("link_settled", card)
    return None if host or hosts(survey, card) else because("nothing_to_link", card)


def hosts(survey: Survey, card: str) -> list[str]:
    state, printed = survey.state, survey.state.card(card)
    twins = [host for other, host in state.links.items() if state.card(other).name == printed.name]
    taken = twins if printed.one_per == "group" else [state.links.get(card, "")]
    seat = state.controller(card)
    found = survey.find(printed.link, Viewpoint(card, seat)) if printed.link else []
    if not (printed.link or state.solo):
        found = [f.at.source for f in survey.on("guard_resources", card) if f.at.seat == seat]
    return [host for host in found if host not in taken and host != card]


def link_offers(survey: Survey) -> list[Choice]:
    """A link to no target undoes it."""
    state, cards = survey.state, survey.state.pack.cards
    guarded = survey.in_force("guard_resources")
    return [
        offered("link", card, host)
        for card in state.active.in_play
        if (
            cards[card].link
            or card in state.links
            or (guarded and survey.has("guard_resources", card))
        )
        and link_refusal(survey, card) is None
        for host in (*hosts(survey, card), *([""] if card in state.links else []))
    ]


def link(state: State, _step: Step, choice: Choice) -> None:
    state.turn.settled_links += (choice.card,)
    zones.set_link(state, choice.card, choice.target)


RULES: Rulebook[State] = {
    **MOVER.rules,
    "capture": Question(_ask_capture, {"place": _capture, "let_go": _no_room}),
    "stow": Question(_ask_stow, {"option": _stow}),
    "move": Question(_ask_move, {"place": _move, "cancel": finish}),
    "mover": Question(_ask_mover, {"pay": _pay_and_move, "cancel": finish}),
    "moved": _finish_move,
    "first_tokens": _give_first_tokens,
    "may_rearrange": _begin_rearranging,
    "rearrange": Question(
        _ask_rearrange,
        {"done": finish, "restore": MOVER.restore, "move": begin_move, "lift": branches.lift},
    ),
}
