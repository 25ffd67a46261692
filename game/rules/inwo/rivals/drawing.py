"""Drawing and buying cards (N4.13, N5.5)."""

from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, each_offered, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.events.inwo_rivals import DrawDenied, DrawFinished
from game.rules.core.memo import remembered
from game.rules.inwo import freezes, hands, shields, supply, tokens, zones
from game.rules.inwo.effects.decks import drawable, may_draw
from game.rules.inwo.state import State, window
from game.rules.inwo.survey import Survey


@remembered
def one_card(deck: str, seat: int) -> tuple[Step, Step]:
    """A rival may deny a draw before it is made."""
    return window("rival_draw", "", seat), Step("take_card", using=deck, seat=seat)


def _ask_draw(state: State, step: Step) -> Decision:
    offers = [offered("draw", option=deck) for deck in drawable(state, step.using, step.seat)]
    return Decision("draw", (step.seat,), (*offers, DONE), step.card, routine=len(offers) == 1)


def _draw(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    more = [step._replace(number=step.number - 1)] if step.number > 1 else []
    push(state, *one_card(choice.option, step.seat), *more)


def _take_card(state: State, step: Step) -> None:
    if step.number:
        state.emit(DrawDenied(event="draw_denied", seat=step.seat, deck=step.using))
        return
    supply.restock(state, step.using, step.seat)
    push(state, step._replace(name="look"))


def _land(state: State, step: Step) -> None:
    card, seat, turn = step.card, step.seat, state.turn
    if step.using == "groups":
        turn.note(seat, "drew_group")
        zones.put(state, card, "waiting", "drawn", seat)
        return
    zones.put(state, card, "hand", "drawn", seat)
    survey, root = Survey(state), state.players[seat].illuminati
    for force in () if turn.noted(seat, "drew_plot") else survey.in_force("see_draws"):
        if (
            force.at.seat != seat
            and not force.effect.wholly
            and shields.reaches(survey, force.at, root)
        ):
            hands.show(state, force.at.seat, "drawn", seat, [card])
    if (own := survey.of_seat("see_draws", seat)) and any(force.effect.wholly for force in own):
        for rival in state.rivals_of(seat):
            hands.show(state, rival, "drawn", seat, [card])
    turn.note(seat, "drew_plot")
    push(state, window("rival_drew", "", seat), Step("drawn", card, seat=seat))


def _buys_while_frozen(state: State, root: str) -> bool:
    return bool(freezes.on(state, root)) and not freezes.stops_buying(state, root)


def buy_offers(state: State, seat: int) -> list[Choice]:
    return [*purchases(state, seat, tokens.ready(state, state.players[seat].structure.cards))]


def purchases(state: State, seat: int, ready: list[str]) -> tuple[Choice, ...]:
    """The Illuminati's token buys a Plot alone; another Group's needs a second."""
    structure = state.players[seat].structure
    root, payers = structure.root, [*filter(structure.groups.__contains__, ready)]
    if len(payers) == 1 and tokens.free(state, payers[0]) < 2:
        payers = []
    if root in ready or (root in state.tokens and _buys_while_frozen(state, root)):
        payers.insert(0, root)
    if not (payers and may_draw(state, "plots", seat)):
        return ()
    return each_offered("buy", *payers)


def rivals_buy_offers(state: State, seat: int) -> list[Choice]:
    """The others may buy as a seat is about to draw, though nobody waits for them (P1.3)."""
    return [
        offered("buy", offer.card, seat=rival)
        for rival in state.rivals_of(seat)
        for offer in buy_offers(state, rival)
    ]


def buy(state: State, step: Step, choice: Choice) -> None:
    seat = step.seat if choice.seat is None else choice.seat
    if choice.card == state.players[seat].illuminati:
        _pay(state, seat, choice.card)
    else:
        push(state, Step("second_token", choice.card, seat=seat))


def _pay(state: State, seat: int, *cards: str) -> None:
    """It is not an action."""
    for card in cards:
        tokens.move(state, card, BANK, "bought")
    push(state, *one_card("plots", seat))


def _ask_second(state: State, step: Step) -> Decision:
    payers = tokens.ready(state, state.players[step.seat].structure.groups)
    if tokens.free(state, step.card) < 2:
        payers.remove(step.card)
    offers = each_offered("pay", *payers)
    return state.ask("second_token", *offers, CANCEL, card=step.card, seat=step.seat)


def _pay_both(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    _pay(state, step.seat, step.card, choice.card)


RULES: Rulebook[State] = {
    "draw": Question(_ask_draw, {"done": finish, "draw": _draw}),
    "take_card": _take_card,
    "land": _land,
    # It holds the card while rivals may still take it.
    "drawn": lambda state, _: state.emit(DrawFinished(event="draw_finished")),
    "second_token": Question(_ask_second, {"pay": _pay_both, "cancel": finish}),
}
