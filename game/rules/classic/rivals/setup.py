"""Dealing a game (C3, C17.3, C17.5)."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.classic import zones
from game.rules.classic.cards import Card, Pack
from game.rules.classic.options import Options
from game.rules.classic.state import Player, State
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import GoalChosen
from game.rules.core.events.common import GameStarted, Private, RolledForFirst
from game.rules.core.structure import Structure

PLAYERS = range(2, 9)
_CROWD_INCOME = {7: 3, 8: 5}


def _chooses_goal(card: Card) -> bool:
    return card.goal is not None and card.goal.kind == "chosen"


def _adjusted(pack: Pack, options: Options) -> Pack:
    """The optional rules that change an Illuminati's numbers are written onto its card."""
    if options.special_goal_percent != Options().special_goal_percent:
        pack = pack.with_scaled_goals(options.special_goal_percent)
    income = _CROWD_INCOME.get(options.players, 0) if options.crowd_income else 0
    if not (income or options.hidden_goals):
        return pack

    def adjust(card: Card) -> Card:
        boost = 1 if options.hidden_goals and _chooses_goal(card) else 0  # C1.4
        return replace(
            card,
            income=card.income + income,
            power=card.power + boost,
            transferable=card.transferable + boost,
        )

    changed = {key: adjust(card) for key, card in pack.cards.items() if card.kind == "illuminati"}
    return replace(pack, cards=pack.cards | changed)


def bare_table(pack: Pack, options: Options, chance: Chance, lineup: Sequence[str]) -> State:
    """The Illuminati, those not named dealt at random, and a shuffled deck."""
    pack, spare, deck = _adjusted(pack, options), pack.illuminati(), pack.deck()
    chance.cards.shuffle(spare)
    chance.cards.shuffle(deck)
    spare = [card for card in spare if card not in lineup]
    named = [*lineup, *[""] * options.players][: options.players]
    players = []
    for illuminati in (name or spare.pop() for name in named):
        card = pack.cards[illuminati]
        secret = not options.marathon and (options.hidden_goals or _chooses_goal(card))
        goal = None if secret or options.marathon else card.goal
        players.append(Player(Structure.of(illuminati), goal, secret_goal=secret))
    state = State(options, pack, chance, players, deck)
    everyone = [player.illuminati for player in players]
    state.emit(
        GameStarted(event="game_started", illuminati=everyone[0], players=everyone, deck=len(deck))
    )
    return state


def deal(pack: Pack, options: Options, seed: int) -> State:
    state = bare_table(pack, options, Chance.seeded(seed), options.lineup)
    for player in state.players:
        income = state.card(player.illuminati).income
        zones.move_money(state, BANK, player.illuminati, income, "income")
    push(state, *goal_steps(state), Step("fill_pool"), Step("roll_for_first"))
    return state


def goal_steps(state: State) -> list[Step]:
    players = enumerate(state.players)
    return [Step("goal", seat=seat) for seat, each in players if each.secret_goal and not each.goal]


def models(state: State) -> list[str]:
    """The Illuminati whose goal can be taken (C13.8)."""
    return [card for card in state.pack.illuminati() if not _chooses_goal(state.card(card))]


def _ask_goal(state: State, step: Step) -> Decision:
    return Decision("goal", (step.seat,), tuple(Choice("goal", card) for card in models(state)))


def _choose_goal(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.players[step.seat].goal = state.card(choice.card).goal
    private = Private(seat=step.seat, reason="known", card=choice.card)
    state.emit(GoalChosen(event="goal_chosen", seat=step.seat, reason="secret", private=private))


def _fill_pool(state: State, _step: Step) -> None:
    """Specials met on the way go back to random places (C3.5)."""
    passed_over = []
    while state.deck and len(state.pool) < state.options.starting_groups:
        if state.card(card := state.deck.pop()).kind == "group":
            zones.put(state, card, "pool", "drawn", reveals=True)
        else:
            passed_over.append(card)
    for card in passed_over:
        state.deck.insert(state.chance.cards.below(len(state.deck) + 1), card)


def _roll_for_first(state: State, _step: Step) -> None:
    """C3.6"""
    seats = state.in_order(0)
    while len(seats) > 1:
        rolls = {seat: state.chance.die() + state.chance.die() for seat in seats}
        state.emit(
            RolledForFirst(
                event="rolled_for_first", seats=seats, rolls=list(rolls.values()), reveals=True
            )
        )
        seats = [seat for seat in seats if rolls[seat] == max(rolls.values())]
    state.first_seat = seats[0]
    push(state, Step("new_turn", seat=seats[0], number=1))


RULES: Rulebook[State] = {
    "goal": Question(_ask_goal, {"goal": _choose_goal}),
    "fill_pool": _fill_pool,
    "roll_for_first": _roll_for_first,
}
