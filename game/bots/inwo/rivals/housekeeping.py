"""The small choices: what to start with, take over, keep, and agree to."""

from collections.abc import Callable
from math import inf

from game.bots.bot import Plan
from game.bots.inwo import slack
from game.bots.inwo.rivals import expected_losses, hindering
from game.bots.inwo.rivals.appraisal import PLOT, card_worth
from game.bots.inwo.rivals.danger import Danger
from game.bots.inwo.rivals.goal_distance import GoalDistance, at_stake
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import card_figures, hands
from game.rules.inwo.rivals.deals import ACCEPT
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey

_FEW_ARROWS = 3
_KEPT = 2
_RULE_OF_THUMB = Danger()


def _by_worth(view: State, offers: list[Choice]) -> list[Choice]:
    return sorted(offers, key=lambda offer: card_worth(view.card(offer.card)))


def best_card(view: State, decision: Decision) -> Plan:
    return tuple(_by_worth(view, [each for each in decision.choices if each.card])[-1:])


def likely_plot(view: State, decision: Decision) -> Plan:
    """Most names on offer are in no deck, so it asks for the best that it knows to be in one."""
    worths = {card.name: card_worth(card) for card in view.pack.cards.values()}
    return (max(decision.offers("pick"), key=lambda each: worths.get(each.option, -inf)),)


def worst_card(view: State, decision: Decision) -> Plan:
    return tuple(_by_worth(view, decision.offers("discard") or decision.offers("pay"))[:1])


def least_card(view: State, decision: Decision) -> Plan:
    """Where it may stop, it keeps its best few."""
    offers = _by_worth(view, decision.offers("pick"))
    return (DONE,) if decision.allows(DONE) and len(offers) <= _KEPT else tuple(offers[:1])


def spoil(view: State, decision: Decision) -> Plan:
    theirs = [o for o in decision.offers("pick") if view.holder(o.card) != decision.seats[0]]
    return tuple(_by_worth(view, theirs)[-1:]) or (DONE,)


def barter(view: State, decision: Decision) -> Plan:
    """It takes what is no worse than the least of its own Plots."""
    own = (card_worth(view.card(card)) for card in view.players[decision.seats[0]].plots)
    least = min(own, default=0)
    gains = [o for o in decision.offers("pick") if card_worth(view.card(o.card)) >= least]
    return tuple(_by_worth(view, gains)[-1:]) or (DONE,)


def illuminati(view: State, decision: Decision) -> Plan:
    """The strongest, unless the hand holds what another's bonuses or goal ask for."""
    hand = [view.card(card) for card in view.players[decision.seats[0]].waiting]
    known = {card.name: card for card in view.pack.cards.values()}

    def merit(offer: Choice) -> float:
        card = known.get(offer.option)
        if card is None:
            return 0
        selectors = (*(e.during.target for e in card.abilities), *(g.double for g in card.goals))
        wanted = {trait for selector in selectors for clause in selector for trait in clause.traits}
        return card.power + sum(not wanted.isdisjoint(each.traits) for each in hand)

    return (max(decision.choices, key=merit),)


def spend_leftovers(view: State, decision: Decision, *, choosy: bool = False) -> Plan:
    """Tokens do not pile up, so those of last turn buy Plots: with a full hand, only to choose."""
    seat = decision.seats[0]
    if cure := _shed_zaps(view, decision):
        return cure
    full = len(view.players[seat].plots) > hands.plot_limit(Survey(view), seat)
    savers = Survey(view).has
    offers = (offer for offer in decision.offers("buy") if not savers("hoard", offer.card))
    return () if full and not choosy else tuple(offers)[:1]


def _shed_zaps(view: State, decision: Decision) -> Plan:
    """With the Illuminati's old token, if they do more harm than a Plot would do good."""
    seat = decision.seats[0]
    cure = Choice("cure", view.players[seat].illuminati)
    if not decision.allows(cure) or slack.is_counted(view, cure.card):
        return ()
    return (cure,) if hindering.of_zaps(Survey(view), seat) > PLOT else ()


def takeover(view: State, decision: Decision) -> Plan:
    return spend_leftovers(view, decision) or tuple(takeovers(view, decision)[:1])


def takeovers(view: State, decision: Decision) -> list[Choice]:
    """The best first: a good Group, that counts for much, and would be hard to attack."""
    seat = decision.seats[0]
    race, cramped = (
        GoalDistance(view, seat),
        len(view.players[seat].structure.open_arrows) < _FEW_ARROWS,
    )

    def merit(offer: Choice) -> float:
        card = view.card(offer.card)
        if card.kind != "group":
            return -100
        short = race.short_after([Attack("control", seat, offer.card)])
        room = 3 * len(card.exits) if cramped else 0
        return card_worth(card) + 0.5 * card.resistance + room - 2 * short

    offers = [offer for offer in decision.offers("take_over") if not offer.option]
    return sorted(offers, key=merit, reverse=True)


def place(view: State, decision: Decision, danger: Danger = _RULE_OF_THUMB) -> Plan:
    return tuple(places(view, decision, danger)[-1:])


def places(view: State, decision: Decision, danger: Danger) -> list[Choice]:
    """The best last: it keeps arrows open, above all on strong cards, and tempts no thief."""
    survey, offers = Survey(view), decision.offers("place")
    exits = card_figures.exits(survey, decision.card)

    def merit(offer: Choice) -> float:
        before = view.players[view.controller(offer.target)].structure
        after = before.with_puppet(offer.card, exits, arrow_of(offer))
        able = {arrow.master for arrow in after.open_arrows}
        count = len(at_stake(view, offer.card))
        risk = expected_losses.added(danger, survey, before, offer.target, offer.card, count)
        room = len(after.open_arrows) + 0.5 * sum(map(survey.power, able))
        return room - danger.in_arrows * risk

    return sorted(offers, key=merit)


def strongest(view: State, decision: Decision) -> Plan:
    return tuple(sorted(decision.offers("pick"), key=lambda o: Survey(view).power(o.card))[-1:])


def weakest_payer(view: State, decision: Decision) -> Plan:
    return tuple(sorted(decision.offers("pay"), key=lambda o: Survey(view).power(o.card))[:1])


def least_helped(view: State, decision: Decision) -> Plan:
    """The Group that is strongest as printed has the least need of a Plot that raises it."""
    return (max(decision.choices, key=lambda offer: view.card(offer.card).power),)


def give_up(view: State, decision: Decision) -> Plan:
    """The Group whose loss, with that of its puppets, sets it back least."""
    token = Choice("give_up", view.players[decision.seats[0]].illuminati)
    if decision.allows(token):
        return (token,)
    race = GoalDistance(view, decision.seats[0])

    def loss(offer: Choice) -> tuple[float, float]:
        gone = Attack("destroy", NOBODY, offer.card)
        return race.short_after([gone]), card_worth(view.card(offer.card))

    return tuple(sorted(decision.offers("give_up"), key=loss)[:1])


def worst_hit(view: State, decision: Decision) -> Plan:
    """A rival's strongest Group, or else its own weakest."""
    survey = Survey(view)

    def harm(offer: Choice) -> int:
        own = view.controller(offer.card) == decision.seats[0]
        return (survey.power(offer.card) + 1) * (-1 if own else 1)

    return (max(decision.offers("pick"), key=harm),)


def haggle(view: State, decision: Decision) -> Plan:
    """It gives up no card in play, and takes only more than it gives."""
    assert view.deal is not None
    seat = decision.seats[0]
    given = [card for card in view.deal.cards if seat in (view.controller(card), view.holder(card))]
    balance = sum(card_worth(view.card(c)) * (-1.2 if c in given else 1) for c in view.deal.cards)
    harmless = all(view.controller(card) != seat for card in given) and not view.turn.claimants
    return (ACCEPT,) if balance > 0 and harmless and decision.allows(ACCEPT) else ()


TACTICS: dict[DecisionKind, Callable[[State, Decision], Plan]] = {
    "illuminati": illuminati,
    "takeover": takeover,
    "haggle": haggle,
    "strip_any": strongest,
    "spread": worst_hit,
    "one_copy": least_helped,
    "second_token": weakest_payer,
    **dict.fromkeys(("upheaval", "scapegoat", "ransom"), give_up),
    **dict.fromkeys(("place", "shift"), place),
    **dict.fromkeys(("hand_limit", "goal_limit", "agent_fee"), worst_card),
    **dict.fromkeys(("lead", "fetch", "audit", "steal_seen_plot", "steal_exposed"), best_card),
    **dict.fromkeys(("discard_seen_plot", "discard_exposed", "discard_group_card"), best_card),
    **dict.fromkeys(("keep_hidden", "recycle", "copy_plot"), best_card),
    "name_plot": likely_plot,
    **dict.fromkeys(("shed", "bury_card", "swap_own"), least_card),
    "stack_exposed": spoil,
    "swap": barter,
}


def routine(view: State, decision: Decision) -> Choice:
    """For any seat in a play that is being tried out. Its own player pledges what it can."""
    if decision.kind == "contribute" and decision.seats[0] == view.pending[-1].at.seat:
        return decision.choices[-1]
    tactic = TACTICS.get(decision.kind)
    return ((tactic(view, decision) if tactic else ()) or decision.choices)[0]
