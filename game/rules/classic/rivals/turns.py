"""A turn among rivals, from the chance to stop it to the refill (C4)."""

from collections.abc import Callable

from game.rules.classic import specials, turn, zones
from game.rules.classic.effects_in_force import amount_of, bearers
from game.rules.classic.rivals import deals, ending, windows
from game.rules.classic.state import Player, State
from game.rules.core.decisions import NO_QUESTION, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Answer, Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import SpecialExposed
from game.rules.core.verbs import DecisionKind, Verb

CARDS_PER_TURN = 1
BODY = tuple(Step(name) for name in ("income", "draw", "turn", "turn_over"))


def _begin(state: State, step: Step) -> None:
    """The Senate's Special takes away the window and the step after it."""
    turn.begin(state, step.seat, step.number)
    push(state, Step("rival_turn", seat=step.seat), Step("take_turn"), *closing(state))


def closing(state: State) -> tuple[Step, ...]:
    return Step("last_call", seat=state.turn.seat), Step("check")


def _window(
    state: State,
    step: Step,
    kind: DecisionKind,
    rivals_moment: str,
    matters: Callable[[State], bool],
) -> Decision:
    able = windows.holders(state, step.seat)
    if windows.all_passed(step, able):
        return NO_QUESTION
    proposals = deals.proposals(state)

    def offers(seat: int) -> list[Choice]:
        moment = "open" if seat == state.turn.seat else rivals_moment
        return [*specials.offers(state, moment, seat), *proposals[seat]]

    everyone = state.in_order(step.seat)
    return windows.ask(step, kind, able, offers, everyone, routine=not matters(state))


def _turn_could_be_skipped(state: State) -> bool:
    return specials.may_be_held(state, "skip_turn")


def _ask_before_turn(state: State, step: Step) -> Decision:
    return _window(state, step, "rival_turn", "rival_turn", _turn_could_be_skipped)


def _windfall(state: State, player: Player) -> int:
    """The most money that a hand of this size could hold, for all that everybody knows."""
    unseen = (
        card for key, card in state.pack.having["gain_money"].items() if key not in state.discards
    )
    gains = sorted((card.amount_of("gain_money") for card in unseen), reverse=True)
    return sum(gains[: len(player.hand)])


def _money_could_win(state: State, player: Player) -> bool:
    if not player.hand or not (player.secret_goal or (player.goal and player.goal.kind == "money")):
        return False
    sums = state.pack.money_goals
    reach = state.wealth(player) + _windfall(state, player)
    return bool(sums) and (state.options.hidden_money or reach >= min(sums))


def _game_could_turn(state: State) -> bool:
    # Ninjas can end a marathon, and a revival can prolong it (C17.2).
    last_cards = state.options.marathon and not state.deck and len(state.pool) < 2
    return last_cards or any(_money_could_win(state, player) for player in state.players)


def _ask_last_call(state: State, step: Step) -> Decision:
    return _window(state, step, "last_call", "open", _game_could_turn)


def _draw(state: State, _step: Step) -> None:
    extra = amount_of(state, state.active.illuminati, "extra_draw")
    zones.draw(state, CARDS_PER_TURN + state.options.draw_change + extra)
    state.turn.may_pass = True  # only plays after the draw rule it out (C4.10)


def spy_refusal(state: State, card: str) -> Reason | None:
    price = amount_of(state, card, "spy")
    if state.treasury(card) < price:
        return because("cannot_afford", card, price)
    rivals = state.in_order(state.turn.seat)[1:]
    return None if any(state.players[seat].hand for seat in rivals) else because("nothing_to_spy")


def _ask_turn(state: State, step: Step) -> Decision:
    """Rivals can step in with a deal, though the turn does not wait for them."""
    seats = state.in_order(state.turn.seat)
    more = [
        offered("spy", card, state.players[seat].illuminati)
        for card in bearers(state, state.active.structure.groups, "spy")
        if not spy_refusal(state, card)
        for seat in seats[1:]
        if state.players[seat].hand
    ]
    if state.actions_open:
        player = state.active
        more += [offered("expose", card) for card in player.hand if card not in player.face_up]
    proposals = deals.proposals(state)
    for seat in seats:
        more += proposals[seat]
    return turn.ask_turn(state, step, *more)


def _expose(state: State, _step: Step, choice: Choice) -> None:
    """C4.3. It is no play, so its player may still pass."""
    state.active.face_up += (choice.card,)
    state.emit(
        SpecialExposed(
            event="special_exposed", card=choice.card, seat=state.turn.seat, reveals=True
        )
    )


def _spy(state: State, _step: Step, choice: Choice) -> None:
    state.turn.may_pass = False
    zones.move_money(state, choice.card, BANK, amount_of(state, choice.card, "spy"), "spying")
    specials.spy(state, state.turn.seat, choice.target, "specials")


def _then_eliminations(answer: Answer[State]) -> Answer[State]:
    def run(state: State, step: Step, choice: Choice) -> None:
        push(state, Step("eliminations"))
        answer(state, step, choice)

    return run


def _turn_over(state: State, step: Step) -> None:
    state.active.turns += 1
    ending.eliminate(state, step)
    while state.deck and len(state.pool) < state.options.refill:  # C4.8
        if state.card(card := state.deck.pop()).kind == "group":
            zones.put(state, card, "pool", "drawn", reveals=True)
        else:
            zones.put(state, card, "discards", "wasted", reveals=True)


_WINDOW_ANSWERS: dict[Verb, Answer[State]] = {**windows.ANSWERS, "propose": deals.begin}

RULES: Rulebook[State] = {
    "new_turn": _begin,
    "rival_turn": Question(_ask_before_turn, _WINDOW_ANSWERS),
    "take_turn": lambda state, _: push(state, *BODY),
    "draw": _draw,
    "turn": Question(
        _ask_turn,
        {
            **turn.ANSWERS,
            **{verb: _then_eliminations(turn.ANSWERS[verb]) for verb in ("attack", "drop", "play")},
            "spy": _spy,
            "expose": _expose,
            "propose": deals.begin,
        },
    ),
    "turn_over": _turn_over,
    "last_call": Question(_ask_last_call, _WINDOW_ANSWERS),
}
