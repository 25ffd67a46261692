"""Gifts and trades, which two seats put together in turn (N20, N6.6)."""

from game.rules.core import pledges
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, each_offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.common import DealChanged, PledgeFields
from game.rules.core.memo import remembered
from game.rules.core.pledges import NO_PLEDGE, PARTIES, Pledge
from game.rules.core.structure import SIDES, Arrow
from game.rules.core.verbs import Verb
from game.rules.inwo import (
    hands,
    masters,
    moving,
    privilege,
    tokens,
    undertakings,
    vacancies,
    zaps,
    zones,
)
from game.rules.inwo.rivals import barter
from game.rules.inwo.state import State, window
from game.rules.inwo.state_parts import NOBODY, Deal, Undertaking
from game.rules.inwo.survey import Survey

# Offers and counter-offers in one deal, and the deals that a seat may offer in a turn.
MOST_OFFERS = 4
MOST_DEALS = 6
OFFER, ACCEPT = Choice("offer"), Choice("accept")
_BETWEEN_ATTACKS = ("peace", *pledges.about_attacks(NOBODY, None, None))


def offers(survey: Survey, seat: int) -> tuple[Choice, ...]:
    state = survey.state
    if state.turn.notes.count((seat, "haggled")) >= MOST_DEALS:
        return ()
    rivals = state.rivals_of(seat)
    return _approaches(*(_within_reach(survey, seat, rivals) if state.attack else rivals))


def _within_reach(survey: Survey, seat: int, rivals: list[int]) -> list[int]:
    """In a Privileged attack no card passes between a side and an outsider (N14.2)."""
    if not privilege.is_privileged(survey):
        return rivals
    outside = privilege.is_outsider(survey, seat)
    return [rival for rival in rivals if privilege.is_outsider(survey, rival) == outside]


@remembered
def _approaches(*rivals: int) -> tuple[Choice, ...]:
    return tuple([Choice("deal", option=str(rival)) for rival in rivals])


def begin(state: State, step: Step, choice: Choice) -> None:
    state.deal, haggle = _opening(step.seat, choice.option)
    push(state, haggle)


@remembered
def _opening(seat: int, partner: str) -> tuple[Deal, Step]:
    return Deal((seat, int(partner))), Step("haggle", seat=seat)


def _deal(state: State) -> Deal:
    assert state.deal is not None
    return state.deal


def giver_of(state: State, card: str) -> int:
    return max(state.controller(card), state.holder(card))


def _payer(state: State, card: str, master: str) -> str:
    """The first that has a token: the Group, its old master, its new one, either Illuminati."""
    giver, taker = state.players[state.controller(card)], state.players[state.controller(master)]
    able = (card, state.master_of(card), master, giver.illuminati, taker.illuminati)
    return next(iter(tokens.ready(state, able)), "")


def _arrows_for(state: State, card: str, seat: int) -> list[Choice]:
    stuck = state.pack.minds_masters and masters.is_stuck(Survey(state), card)
    movable = state.structure_of(card) and not stuck
    arrows = vacancies.open_arrows(state, seat, card) if movable else []
    return [placement(card, arrow) for arrow in arrows if _payer(state, card, arrow.master)]


def _goods_in_play(state: State, giver: int, taker: int) -> list[str]:
    player, turn = state.players[giver], state.turn
    goods = []
    for card in player.resources:
        used = card in turn.acted or card in turn.used or card in turn.settled_links
        if not (used or zones.is_one_too_many(state, card, taker)):
            goods.append(card)
    goods += _transferable(state, giver, taker)
    if "forbid" in state.lasting_plays().kinds:
        return [card for card in goods if not zaps.entry_refusal(state, card, taker)]
    return goods


def _is_at_leisure(state: State, *seats: int) -> bool:
    """Cards in play change hands only in the main phase of one of the two (N6.6, N20.2)."""
    turn = state.turn
    if turn.phase != "main" or state.attack or turn.seat not in seats:
        return False
    return not turn.noted(turn.seat, "no_acting")


def _transferable(state: State, giver: int, taker: int) -> list[str]:
    """The Groups for which `_arrows_for` finds an arrow."""
    ours, theirs = state.players[giver].structure, state.players[taker].structure
    if vacancies.are_unusual(state):
        return [card for card in ours.groups if _arrows_for(state, card, taker)]
    if not (roomy := theirs.with_room.difference(state.lasting_plays().paralyzed)):
        return []
    if tokens.ready(state, (ours.root, theirs.root, *roomy)):
        return list(ours.groups)
    able = tokens.ready(state, ours.groups)
    return [card for card in ours.groups if card in able or ours.nodes[card].master in able]


def _partner(deal: Deal, seat: int) -> int:
    first, second = deal.seats
    return second if seat == first else first


def _can_be_kept(state: State, deal: Deal) -> bool:
    """Each Group needs a token and an arrow of its own, in the order in which they will move."""
    if len(deal.cards) < 2:
        return bool(deal.cards) or _any_made(*deal.pledges)
    groups = [*filter(state.master_of, reversed(deal.cards))]
    if len(groups) < 2:
        return True
    trial = state.copy()
    for card in groups:
        taker = _partner(deal, state.controller(card))
        if trial.controller(card) != taker:
            if not (arrows := _arrows_for(trial, card, taker)):
                return False
            if card == groups[-1]:  # no other waits to see where it goes
                break
            tokens.spend(trial, _payer(trial, card, arrows[0].target))
            _deliver(trial, arrows[0])
            trial.players[taker].aside.clear()
    return True


def wares(state: State, seat: int, partner: int) -> list[str]:
    """Any card of its own, and any of the other's that it can see. With none, it cannot deal."""
    ours = hands.not_at_stake(state, seat)
    theirs: list[str] = []
    if state.exposed:
        theirs += filter(state.exposed.__contains__, hands.not_at_stake(state, partner))
    if "barter" in state.pack.words:
        ours += barter.goods(state, seat, partner)
        theirs += barter.goods(state, partner, seat)
    if _is_at_leisure(state, seat, partner):
        ours += _goods_in_play(state, seat, partner)
        theirs += _goods_in_play(state, partner, seat)
    return ours + theirs


def pledge_kinds(state: State, seat: int) -> tuple[str, ...]:
    """What a seat can promise just now."""
    if (attack := state.attack) is None:
        return _BETWEEN_ATTACKS
    if privilege.is_shut_out(state, seat):  # N2.8
        return ("peace",)
    return "peace", *pledges.about_attacks(seat, attack.seat, state.controller(attack.target))


@remembered
def _in_place_of(made: Pledge, party: Verb, kinds: tuple[str, ...]) -> tuple[Choice, ...]:
    """A new promise takes the place of the last, and an empty one strikes it out."""
    others = pledges.offers(party, *(kind for kind in kinds if Pledge(kind) != made))
    return (*others, NO_PLEDGE.choice(party)) if made.kind else tuple(others)


def _changes(state: State, deal: Deal, seat: int) -> tuple[Choice, ...]:
    """A deal without cards or promises ends unasked, as stored games expect."""
    partner = _partner(deal, seat)
    cards = dict.fromkeys((*deal.cards, *wares(state, seat, partner)))
    if not (cards or _any_made(*deal.pledges, *deal.offered_pledges)):
        return ()
    giving, asking = PARTIES
    own = _in_place_of(deal.pledge_of(seat), giving, pledge_kinds(state, seat))
    theirs = _in_place_of(deal.pledge_of(partner), asking, pledge_kinds(state, partner))
    return each_offered("toggle", *cards) + own + theirs


def _any_made(*promises: Pledge) -> bool:
    return promises.count(NO_PLEDGE) < len(promises)


def _ask(state: State, step: Step) -> Decision:
    deal, seat = _deal(state), step.seat
    changes = _changes(state, deal, seat) if deal.offers < MOST_OFFERS else ()
    same_cards = deal.offered is not None and set(deal.cards) == set(deal.offered)
    unchanged = same_cards and deal.pledges == deal.offered_pledges
    closing = [ACCEPT] if unchanged else [OFFER] if _can_be_kept(state, deal) else []
    return Decision("haggle", (seat,), (CANCEL, *closing, *changes))


def _toggle(state: State, _step: Step, choice: Choice) -> None:
    deal = _deal(state)
    cards = [*deal.cards]
    if choice.card in cards:
        cards.remove(choice.card)
    else:
        cards.append(choice.card)
    state.deal = deal._replace(cards=tuple(cards))


def _pledge(state: State, step: Step, choice: Choice) -> None:
    deal = _deal(state)
    maker = step.seat if choice.option == "give" else _partner(deal, step.seat)
    state.deal = deal.with_pledge(maker, Pledge(choice.using, choice.amount))


def _tell(state: State, seat: int, reason: str) -> None:
    """The cards are the two seats' own affair, but a promise is made aloud."""
    deal = _deal(state)
    told = DealChanged(
        event="deal", seat=seat, rival=_partner(deal, seat), reason=reason, reveals=True
    )
    if _any_made(*deal.offered_pledges):
        told["pledges"] = [
            PledgeFields(seat=maker, kind=each.kind, amount=each.amount)
            for maker, each in zip(deal.seats, deal.offered_pledges, strict=True)
            if each.kind
        ]
    state.emit(told)


def _offer(state: State, step: Step, _choice: Choice) -> None:
    deal = _deal(state)
    if not deal.offers:
        state.turn.note(step.seat, "haggled")
    state.deal = deal._replace(
        offered=deal.cards, offered_pledges=deal.pledges, offers=deal.offers + 1
    )
    state.steps[-1] = step._replace(seat=_partner(deal, step.seat))
    _tell(state, step.seat, "offered")


def _walk_away(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    if _deal(state).offers:
        _tell(state, step.seat, "refused")
    state.deal = None


def _accept(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    state.reopen_window()
    _tell(state, step.seat, "accepted")
    push(state, window("deal", "", step.seat), Step("exchange"))


def _exchange(state: State, _step: Step) -> None:
    """It is binding (N20.3)."""
    deal, state.deal = _deal(state), None
    moves = [(card, giver_of(state, card)) for card in deal.cards]
    for card, giver in moves:
        taker = _partner(deal, giver)
        if giver == NOBODY:
            continue
        if barter.is_token(state, card):
            barter.pass_token(state, giver, taker)
        elif state.structure_of(card):
            push(state, Step("hand_over", card, seat=taker))
        elif state.controller(card) != NOBODY:
            zones.set_link(state, card, "")
            moving.hand_over_resource(state, card, taker, "given")
        else:
            zone: zones.Zone = "hand" if state.card(card).deck == "plots" else "waiting"
            zones.put(state, card, zone, "given", taker)


def _ask_place(state: State, step: Step) -> Decision:
    """It may have come along with its master already."""
    arrived = state.controller(step.card) == step.seat
    offers = [] if arrived else _arrows_for(state, step.card, step.seat)
    return state.ask("place", *(offers or [DONE]), card=step.card, seat=step.seat)


def _place(state: State, step: Step, choice: Choice) -> None:
    """It is the action of the seat whose go it is, whoever pays (P2.1)."""
    state.steps.pop()
    card, payer = choice.card, _payer(state, choice.card, choice.target)
    arrival = Step(
        "handed_over", card, choice.target, step.seat, SIDES.index(arrow_of(choice).side)
    )
    undertakings.announce(
        state, Undertaking("move", state.controller(payer), (payer,), card), arrival
    )
    tokens.note_action(state, state.turn.seat)


def _arrive(state: State, step: Step) -> None:
    arrow = Arrow(step.using, SIDES[step.number])
    stands = undertakings.conclude(state) and state.structure_of(step.card)
    if stands and arrow in vacancies.open_arrows(state, step.seat, step.card):
        _deliver(state, placement(step.card, arrow))


def _deliver(state: State, choice: Choice) -> None:
    state.turn.overflow = state.controller(choice.card)
    state.turn.aggressors = (state.controller(choice.target),)
    moving.transplant(state, choice.card, arrow_of(choice), "given")


RULES: Rulebook[State] = {
    "haggle": Question(
        _ask,
        {
            "toggle": _toggle,
            "pledge": _pledge,
            "offer": _offer,
            "accept": _accept,
            "cancel": _walk_away,
        },
    ),
    "exchange": _exchange,
    "handed_over": _arrive,
    "hand_over": Question(_ask_place, {"place": _place, "done": finish}),
}
