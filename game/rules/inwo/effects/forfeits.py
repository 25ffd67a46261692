"""Effects that cost a player cards of their own, from hand or deck."""

from game.rules.core.decisions import DONE, NO_QUESTION, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import shields, zones
from game.rules.inwo.effects import holdings, sending
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Charge, Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

_TOPS = {"top_plot": "plots", "top_group": "groups"}
_DECKS = {**_TOPS, "plot": "plots", "group_card": "groups"}


def _hand(state: State, deck: str, seat: int) -> list[str]:
    cards = holdings.loose_plots if deck == "plots" else holdings.group_cards
    return cards(state, seat)


def _has_own(state: State, deck: str, seat: int) -> bool:
    """Undrawn cards of One Big Deck are nobody's to discard (N3.12)."""
    return bool(state.deck(deck, seat)) and not state.options.one_big_deck


def _forfeit(state: State, effect: Effect, made: Draft) -> None:
    push(state, Step("forfeit", made.at.source, effect.deck, made.at.seat, int(effect.optional)))


def _ask(state: State, step: Step) -> Decision:
    """The step's number says whether its card may go instead."""
    seat = step.seat
    tops = {top: deck for top, deck in _TOPS.items() if step.using in (deck, "either")}
    offers = [Choice("option", option=top) for top in tops if _has_own(state, tops[top], seat)]
    offers += [Choice("pick", card) for deck in tops.values() for card in _hand(state, deck, seat)]
    offers += [DONE] if step.number else []
    return state.ask("forfeit", *offers, card=step.card, seat=seat) if offers else NO_QUESTION


def _pay(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if choice.card:
        zones.put(state, choice.card, "discards", "thrown_away", step.seat)
    elif choice.option:
        zones.burn(state, _TOPS[choice.option], 1, step.seat)
    else:
        zones.discard(state, step.card, "removed")


def _discards_paid(state: State, made: Draft) -> list[tuple[Charge, int]]:
    """Each charge that took cards, with how many."""
    prices = state.play_of(made).prices
    paid = zip(prices[made.price], made.paid, strict=True) if prices and made.paid else ()
    return [
        (charge, charge.amount if charge.pay in _TOPS else len(cards))
        for charge, cards in paid
        if charge.pay in _DECKS
    ]


def _surcharge(state: State, effect: Effect, made: Draft) -> None:
    victim = state.pending[-2]
    steps = (
        Step("pay_again", made.at.source, charge.pay, victim.at.seat, max(count, effect.amount))
        for charge, count in _discards_paid(state, victim)
    )
    push(state, *steps)


def _pay_again(state: State, step: Step) -> None:
    deck = _DECKS[step.using]
    cards = [] if step.using in _TOPS else _hand(state, deck, step.seat)
    if len(cards) < step.number and _has_own(state, deck, step.seat):
        zones.burn(state, deck, step.number - len(cards), step.seat)
    sending.offer(state, "shed", Viewpoint(step.card, step.seat), cards, step.number)


def _surcharge_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    for made in state.pending[-1:]:
        if made.at.seat not in (at.seat, NOBODY) and _discards_paid(state, made):
            root = state.players[made.at.seat].illuminati
            return None if shields.reaches(survey, at, root) else Reason("no_rival")
    return Reason("not_now")


HANDLERS: dict[Kind, Handler] = {
    "forfeit": Handler(_forfeit),
    "surcharge": Handler(_surcharge, _surcharge_refusal),
}

RULES: Rulebook[State] = {
    "forfeit": Question(_ask, dict.fromkeys(("pick", "option", "done"), _pay)),
    "pay_again": _pay_again,
}
