"""What bears on a seat's chance of winning, as a turn ends."""

from game.bots.inwo.rivals.danger import Danger
from game.bots.inwo.rivals.expected_losses import ExpectedLosses
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.search.guide import Features
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

BOONS = ("goal.met", "goal.spare", "goal.claimed", "cards", "tokens", "room", "prey", "strength")
BANES = ("goal.short", "safety")
# From this many Groups short, one good turn can win.
_IN_REACH = 6


def features(state: State, seat: int) -> Features:
    turn, short = state.turn, GoalDistance(state, seat).short
    met = short <= 0 and turn.round > 1 and not turn.noted(seat, "no_claim")
    place = turn.order.index
    wait = 0 if state.shared_turns else (place(seat) - place(turn.seat) - 1) % len(turn.order)
    plays_next = wait == 0 and not state.shared_turns
    return {
        "goal.short": max(short, 0),
        "goal.met": met,
        "goal.spare": min(-short, 2) if met else 0,
        "goal.claimed": met and seat in turn.claimants,
        "time.wait": wait / len(turn.order),
        "time.next": min(max(_IN_REACH - short, 0), 4) if plays_next else 0,
        "time.unplayed": turn.round == 1
        and not state.shared_turns
        and place(seat) > place(turn.seat),
        "safety.loss": 0 if met else _expected_losses(state, seat),
        **_means(state, seat),
    }


def _expected_losses(state: State, seat: int) -> float:
    structure = state.players[seat].structure
    return ExpectedLosses(Danger(), Survey(state), structure).loss(targets.leaders(state, seat))


def _means(state: State, seat: int) -> Features:
    player, survey = state.players[seat], Survey(state)
    structure, ready = player.structure, targets.leaders(state, seat)
    plots = [state.card(card) for card in player.plots]
    in_hand = [state.card(card) for card in player.waiting if card not in state.turn.tried]
    return {
        "strength.groups": len(structure.groups),
        "strength.power": sum(min(survey.power(card), 10) for card in structure.groups),
        "room.arrows": min(len(structure.open_arrows), 6),
        "tokens.kept": min(len(ready), 4),
        "prey.in_hand": min(sum(card.kind == "group" for card in in_hand), 4),
        "cards.plots": min(len(plots), 5),
        "cards.boosts": sum(any(play.lasts == "action" for play in card.plays) for card in plots),
        "cards.resources": len(player.resources),
    }
