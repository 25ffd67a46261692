"""Gifts and trades: a deal is put together, offered, and accepted, refused or countered (C11)."""

from collections.abc import Sequence

from game.rules.classic import costs
from game.rules.classic.rivals import ending, exchange
from game.rules.classic.state import Deal, Player, Share, State
from game.rules.core import branches, pledges
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.common import DealChanged
from game.rules.core.memo import remembered
from game.rules.core.pledges import Pledge
from game.rules.core.verbs import Verb

# Those that need no amount and no attack, and are chosen with `give` and `ask`.
PROMISES = ("peace", "support", "payment", "favour")
MOST_COUNTERS = 3
OFFER = Choice("offer")
ACCEPT, REFUSE, COUNTER = Choice("accept"), Choice("refuse"), Choice("counter")
GIVE: Verb = "give"
ASK: Verb = "ask"
# What may be asked of a treasury that cannot be seen.
MOST_UNSEEN = 99
_NOTHING = Share()
_PROMISE_OFFERS = {
    side: tuple(Choice(side, option="promise", using=each) for each in PROMISES)
    for side in (GIVE, ASK)
}


def proposals(state: State) -> Sequence[Sequence[Choice]]:
    """By seat, the deals that may be opened."""
    if state.attack and state.attack.privileged:  # C9.3
        return [()] * len(state.players)
    return _proposals(*["" if player.out else player.structure.root for player in state.players])


@remembered
def _proposals(*illuminati: str) -> tuple[tuple[Choice, ...], ...]:
    """From the Illuminati at each seat, with an empty name for one that is out."""
    return tuple(
        tuple(
            Choice("propose", target=partner, seat=seat)
            for partner in (*illuminati[seat + 1 :], *illuminati[:seat])
            if partner
        )
        for seat in range(len(illuminati))
    )


def blank(state: State, proposer: int, partner: int, *, between_actions: bool) -> Deal:
    at_turn = between_actions and state.turn.seat in (proposer, partner)
    return Deal(proposer, partner, with_groups=at_turn and not costs.action_refusal(state))


def begin(state: State, step: Step, choice: Choice) -> None:
    partner = state.seat_of(choice.target)
    assert choice.seat is not None and partner is not None
    state.deal = blank(state, choice.seat, partner, between_actions=step.name == "turn")
    push(state, Step("haggle"))


def _deal(state: State) -> Deal:
    assert state.deal is not None
    return state.deal


def most_money(state: State, deal: Deal, side: Verb) -> int:
    if side == ASK and state.options.hidden_money:
        return MOST_UNSEEN
    return state.treasury(state.players[deal.proposer if side == GIVE else deal.partner].illuminati)


def group_refusal(state: State, deal: Deal, card: str) -> Reason | None:
    """Why a Group cannot be added. Each takes one of the active player's actions (C11.3)."""
    if not deal.with_groups:
        return because("groups_need_action")
    listed = (*deal.gives.groups, *deal.takes.groups)
    owner = state.owner(card)
    assert owner is not None
    structure = owner.structure
    for other in listed:
        if card in structure.branch(other) or other in structure.branch(card):
            return because("same_branch", card)
    return because("groups_need_action") if len(listed) >= state.turn.actions else None


def pledge_kinds(state: State, seat: int) -> tuple[str, ...]:
    """What a seat can promise with `pledge` just now."""
    if state.attack is None:
        return *pledges.about_attacks(seat, None, None), "payment"
    defender = state.seat_of(state.attack.target)
    return *pledges.about_attacks(seat, state.turn.seat, defender), "payment"


def _additions(state: State, deal: Deal, side: Verb) -> list[Choice]:
    share, seat = (deal.gives, deal.proposer) if side == GIVE else (deal.takes, deal.partner)
    player, found = state.players[seat], []
    if not share.money and (most := most_money(state, deal, side)):
        found.append(offered(side, option="money", amount=most))
    if not share.specials and player.hand:
        found.append(offered(side, option="specials", amount=len(player.hand)))
    for card in player.structure.groups:
        if group_refusal(state, deal, card) is None:
            found.append(offered(side, card, option="group"))
    if not share.promise:
        found += _PROMISE_OFFERS[side]
        found += pledges.offers(side, *pledge_kinds(state, seat))
    return found


def choices_for(deal: Deal) -> list[Choice]:
    """The choices that build this deal from a blank one."""
    found = []
    for side, share in ((GIVE, deal.gives), (ASK, deal.takes)):
        amounts = {"money": share.money, "specials": share.specials}
        found += [Choice(side, option=what, amount=n) for what, n in amounts.items() if n]
        found += [Choice(side, card, option="group") for card in share.groups]
        if share.promise in PROMISES and not share.promised:
            found.append(Choice(side, option="promise", using=share.promise))
        elif share.promise:
            found.append(Pledge(share.promise, share.promised).choice(side))
    return found


def after(state: State, deal: Deal) -> State:
    """The game with the money and the Groups exchanged, the Groups still to be placed."""
    trial = state.copy()
    for giver, receiver, share in exchange.shares(trial, deal):
        trial.money[giver.illuminati] = trial.treasury(giver.illuminati) - share.money
        trial.money[receiver.illuminati] = trial.treasury(receiver.illuminati) + share.money
        for card in share.groups:
            receiver.aside |= branches.pick_up(giver, card)
    return trial


def refusal(state: State, deal: Deal) -> Reason | None:
    """No deal may hand one party the win and the other nothing (C11.7)."""
    if deal.gives == deal.takes == _NOTHING:
        return because("empty_deal")
    if not _bears_on_a_goal(state, deal):
        return None
    parties = (state.players[seat] for seat in (deal.proposer, deal.partner))
    if state.options.hidden_money and any(map(_openly_wants_money, parties)):
        return None  # whether that party wins cannot be said yet
    return _win_refusal(state.view(None), deal)


def _bears_on_a_goal(state: State, deal: Deal) -> bool:
    """Only Groups, or money to one who needs it, can bring a win."""
    return any(
        share.groups or (share.money and _openly_wants_money(receiver))
        for _, receiver, share in exchange.shares(state, deal)
    )


def _openly_wants_money(player: Player) -> bool:
    return not player.secret_goal and player.goal is not None and player.goal.kind == "money"


def acceptance_refusal(state: State, deal: Deal) -> Reason | None:
    """Hidden money is counted only now, or a proposer could probe a treasury at no risk."""
    illuminati = state.players[deal.partner].illuminati
    if state.treasury(illuminati) < deal.takes.money:
        return because("cannot_afford", illuminati, deal.takes.money)
    if not _bears_on_a_goal(state, deal):
        return None
    known = state.view(None)
    known.money = state.money.copy()
    return _win_refusal(known, deal)


def _win_refusal(before: State, deal: Deal) -> Reason | None:
    trial, parties = after(before, deal), (deal.proposer, deal.partner)
    for seat, other in (parties, parties[::-1]):
        newly = ending.has_won(trial, seat) and not ending.has_won(before, seat)
        if newly and not ending.has_won(trial, other):
            return because("gives_the_win", before.players[seat].illuminati)
    return None


def _ask_haggle(state: State, _step: Step) -> Decision:
    deal = _deal(state)
    ready = [] if refusal(state, deal) else [OFFER]
    additions = (*_additions(state, deal, GIVE), *_additions(state, deal, ASK))
    return Decision("haggle", (deal.proposer,), (CANCEL, *ready, *additions), discreet=True)


def _add(state: State, _step: Step, choice: Choice) -> None:
    deal = _deal(state)
    share = deal.gives if choice.verb == GIVE else deal.takes
    share = Share(
        money=choice.amount if choice.option == "money" else share.money,
        specials=choice.amount if choice.option == "specials" else share.specials,
        groups=(*share.groups, choice.card) if choice.card else share.groups,
        promise=choice.using or share.promise,
        promised=share.promised,
    )
    state.deal = deal._replace(gives=share) if choice.verb == GIVE else deal._replace(takes=share)


def _pledge(state: State, _step: Step, choice: Choice) -> None:
    deal = _deal(state)
    share = deal.gives if choice.option == GIVE else deal.takes
    share = share._replace(promise=choice.using, promised=choice.amount)
    state.deal = deal._replace(gives=share) if choice.option == GIVE else deal._replace(takes=share)


def _tell(state: State, reason: str) -> None:
    deal = _deal(state)
    gives, takes = deal.gives.described(), deal.takes.described()
    state.emit(
        DealChanged(
            event="deal",
            reason=reason,
            seat=deal.proposer,
            partner=deal.partner,
            gives=gives,
            takes=takes,
        )
    )


def _offer(state: State, _step: Step, _choice: Choice) -> None:
    _tell(state, "offered")
    state.steps[-1] = Step("reply")


def _ask_reply(state: State, _step: Step) -> Decision:
    deal = _deal(state)
    answers = [REFUSE]
    if acceptance_refusal(state, deal) is None:
        answers.append(ACCEPT)
    if deal.counters < MOST_COUNTERS:
        answers.append(COUNTER)
    return Decision("reply", (deal.partner,), tuple(answers), discreet=True)


def _close(state: State, _step: Step, choice: Choice) -> None:
    deal = _deal(state)
    if choice != CANCEL or deal.counters:
        _tell(state, {ACCEPT: "accepted", REFUSE: "refused"}.get(choice, "dropped"))
    state.steps.pop()
    state.deal = None
    if choice == ACCEPT:
        # New money or a new Special undoes the passes of an open window (C8.6).
        state.steps[-1] = state.steps[-1]._replace(number=0)
        exchange.carry_out(state, deal)


def _counter(state: State, _step: Step, _choice: Choice) -> None:
    deal = _deal(state)
    state.deal = Deal(
        deal.partner, deal.proposer, with_groups=deal.with_groups, counters=deal.counters + 1
    )
    state.steps[-1] = Step("haggle")


RULES: Rulebook[State] = {
    "haggle": Question(
        _ask_haggle, {"cancel": _close, "offer": _offer, GIVE: _add, ASK: _add, "pledge": _pledge}
    ),
    "reply": Question(_ask_reply, {"accept": _close, "refuse": _close, "counter": _counter}),
}
