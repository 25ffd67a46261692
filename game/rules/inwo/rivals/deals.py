"""Gifts and trades, which two seats put together in turn (N20, N6.6)."""

from game.rules.core import pledges
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, offered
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


def offers(state: State, seat: int) -> list[Choice]:
    """In a Privileged attack no card passes between a side and an outsider (N14.2)."""
    if state.turn.notes.count((seat, "haggled")) >= MOST_DEALS:
        return []
    rivals = state.rivals_of(seat)
    if state.attack and privilege.is_privileged(survey := Survey(state)):
        outside = privilege.is_outsider(survey, seat)
        rivals = [rival for rival in rivals if privilege.is_outsider(survey, rival) == outside]
    return [*map(_approach, rivals)]


@remembered
def _approach(rival: int) -> Choice:
    return Choice("deal", option=str(rival))


def begin(state: State, step: Step, choice: Choice) -> None:
    state.deal = Deal((step.seat, int(choice.option)))
    push(state, Step("haggle", seat=step.seat))


def _deal(state: State) -> Deal:
    assert state.deal is not None
    return state.deal


def giver_of(state: State, card: str) -> int:
    return max(state.controller(card), state.holder(card))


def _payer(state: State, card: str, master: str) -> str:
    """The first that has a token: the Group, its old master, its new one, either Illuminati."""
    roots = (state.players[state.controller(each)].illuminati for each in (card, master))
    able = (card, state.master_of(card), master, *roots)
    return next((each for each in able if tokens.free(state, each)), "")


def _arrows_for(state: State, card: str, seat: int) -> list[Choice]:
    movable = state.structure_of(card) and not masters.is_stuck(Survey(state), card)
    arrows = vacancies.open_arrows(state, seat, card) if movable else []
    return [placement(card, arrow) for arrow in arrows if _payer(state, card, arrow.master)]


def _goods(state: State, giver: int, taker: int) -> list[str]:
    """Cards in play change hands only in the main phase of one of the two (N6.6, N20.2)."""
    player, turn = state.players[giver], state.turn
    shown = hands.goal_cards(state, giver) if turn.noted(giver, "claimed") else ()
    at_stake = (*turn.tried, *shown)
    held = [card for card in player.plots + player.waiting if card not in at_stake]
    held += barter.goods(state, giver, taker)
    at_leisure = turn.phase == "main" and not (state.attack or turn.noted(turn.seat, "no_acting"))
    if not at_leisure or turn.seat not in (giver, taker):
        return held
    used = (*turn.acted, *turn.used, *turn.settled_links)
    unused = (card for card in player.resources if card not in used)
    resources = [card for card in unused if not zones.is_one_too_many(state, card, taker)]
    in_play = resources + _transferable(state, giver, taker)
    if state.lasting:
        in_play = [card for card in in_play if not zaps.entry_refusal(state, card, taker)]
    return held + in_play


def _transferable(state: State, giver: int, taker: int) -> list[str]:
    """The Groups for which `_arrows_for` finds an arrow."""
    ours, theirs = state.players[giver].structure, state.players[taker].structure
    if vacancies.are_unusual(state):
        return [card for card in ours.groups if _arrows_for(state, card, taker)]
    if not (roomy := theirs.with_room.difference(tokens.paralyzed_cards(state))):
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
    groups = [card for card in reversed(deal.cards) if state.master_of(card)]
    if len(groups) < 2:
        return bool(deal.cards) or any(each.kind for each in deal.pledges)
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
    unseen = set(state.hidden(state.players[partner].plots + state.players[partner].waiting))
    theirs = [card for card in _goods(state, partner, seat) if card not in unseen]
    return [*_goods(state, seat, partner), *theirs]


def pledge_kinds(state: State, seat: int) -> tuple[str, ...]:
    """What a seat can promise just now."""
    if (attack := state.attack) is None:
        return "peace", *pledges.about_attacks(seat, None, None)
    if privilege.is_shut_out(state, seat):  # N2.8
        return ("peace",)
    return "peace", *pledges.about_attacks(seat, attack.seat, state.controller(attack.target))


def _pledge_offers(state: State, deal: Deal, seat: int) -> list[Choice]:
    """A new promise takes the place of the last, and an empty one strikes it out."""
    found: list[Choice] = []
    for party, maker in zip(PARTIES, (seat, _partner(deal, seat)), strict=True):
        found += _in_place_of(deal.pledge_of(maker), party, pledge_kinds(state, maker))
    return found


@remembered
def _in_place_of(made: Pledge, party: Verb, kinds: tuple[str, ...]) -> tuple[Choice, ...]:
    others = pledges.offers(party, *(kind for kind in kinds if Pledge(kind) != made))
    return (*others, NO_PLEDGE.choice(party)) if made.kind else tuple(others)


def _ask(state: State, step: Step) -> Decision:
    deal, seat = _deal(state), step.seat
    cards = dict.fromkeys((*deal.cards, *wares(state, seat, _partner(deal, seat))))
    changes = [offered("toggle", card) for card in cards] if deal.offers < MOST_OFFERS else []
    # A deal without cards or promises ends unasked, as stored games expect.
    promised = any(each.kind for each in (*deal.pledges, *deal.offered_pledges))
    if changes or (promised and deal.offers < MOST_OFFERS):
        changes += _pledge_offers(state, deal, seat)
    same_cards = deal.offered is not None and set(deal.cards) == set(deal.offered)
    unchanged = same_cards and deal.pledges == deal.offered_pledges
    closing = [ACCEPT] if unchanged else [OFFER] if _can_be_kept(state, deal) else []
    return state.ask("haggle", CANCEL, *closing, *changes, seat=seat)


def _toggle(state: State, _step: Step, choice: Choice) -> None:
    deal = _deal(state)
    kept = tuple(card for card in deal.cards if card != choice.card)
    state.deal = deal._replace(cards=kept if kept != deal.cards else (*kept, choice.card))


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
    promised = [
        PledgeFields(seat=maker, kind=each.kind, amount=each.amount)
        for maker, each in zip(deal.seats, deal.offered_pledges, strict=True)
        if each.kind
    ]
    if promised:
        told["pledges"] = promised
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
