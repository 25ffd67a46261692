"""Dealing a game (S1)."""

from game.rules.classic import triggers, zones
from game.rules.classic.cards import Pack
from game.rules.classic.options import Options
from game.rules.classic.servants import cult, retinue
from game.rules.classic.state import Player, State
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import GoalChosen, HeadStart
from game.rules.core.events.common import GameStarted
from game.rules.core.structure import Structure


def bare_table(pack: Pack, options: Options, chance: Chance) -> State:
    """The two Illuminati and a shuffled deck, with nothing dealt."""
    # Drawn even when the player has chosen, so that a seed gives everyone the same deck.
    dealt = chance.cards.pick(pack.illuminati("player"))
    illuminati = options.illuminati or dealt
    deck = pack.deck()
    chance.cards.shuffle(deck)
    goal = pack.cards[illuminati].goal
    player = Player(Structure.of(illuminati), None if goal and goal.kind == "chosen" else goal)
    state = State(options, pack, chance, [player], deck, servants=pack.illuminati("opponent")[0])
    state.pile_count = options.head_start
    cult.line_up(state)
    state.emit(
        GameStarted(
            event="game_started", illuminati=illuminati, servants=state.servants, deck=len(deck)
        )
    )
    if options.head_start:
        state.emit(HeadStart(event="head_start", amount=options.head_start))
    return state


def deal(pack: Pack, options: Options, seed: int) -> State:
    state = bare_table(pack, options, Chance.seeded(seed))
    illuminati = state.active.illuminati
    zones.move_money(state, BANK, illuminati, state.card(illuminati).income, "income")
    retinue.bring(state)
    triggers.at_the_start(state)
    for _ in range(options.starting_groups):
        turn_up_group(state)
    begin_at(state, Step("round"))
    return state


def begin_at(state: State, *steps: Step) -> None:
    push(state, *steps)
    goal = state.card(state.active.illuminati).goal
    if goal and goal.kind == "chosen" and state.options.ufos_choose_goal and _models(state):
        push(state, Step("goal"))


def turn_up_group(state: State) -> None:
    """Add a Group to the uncontrolled area. A Special goes under the deck (S1.2, S3.1)."""
    if not any(state.card(card).kind == "group" for card in state.deck):
        return
    while state.card(card := state.deck.pop()).kind != "group":
        zones.put(state, card, "deck", "buried", reveals=True)
    zones.put(state, card, "pool", "drawn", reveals=True)


def _models(state: State) -> list[str]:
    """The Illuminati whose goal can be borrowed (C13.8)."""
    return [
        card
        for card in state.pack.illuminati()
        if (goal := state.card(card).goal) and goal.kind != "chosen"
    ]


def _ask_goal(state: State, _step: Step) -> Decision:
    return state.ask("goal", *(Choice("goal", card) for card in _models(state)))


def _choose_goal(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.active.goal = state.card(choice.card).goal
    state.emit(GoalChosen(event="goal_chosen", card=choice.card))


RULES: Rulebook[State] = {"goal": Question(_ask_goal, {"goal": _choose_goal})}
