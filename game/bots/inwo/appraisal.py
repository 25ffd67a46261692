"""What a position is worth to one seat among rivals. One plain Group is worth 10."""

from game.rules.core import sums
from game.rules.inwo import attacks, goals, tally
from game.rules.inwo.cards import Card
from game.rules.inwo.records import NOBODY, Attack
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

GROUP = 10.0
PLOT = 1.5
_WIN = 120.0
_RESOURCE = 3.5
_ENOUGH_ARROWS = 5


def token_worth(survey: Survey, card: str) -> float:
    """One that waits for its own turn does less, as the next would come anyway."""
    state = survey.state
    if state.card(card).kind == "resource":
        return 0.3
    in_turn = state.shared_turns or state.controller(card) == state.turn.seat
    return 0.5 + min(survey.power(card), 8) * (0.2 if in_turn else 0.05)


def card_worth(card: Card) -> float:
    """Of a card in hand, by print alone."""
    if card.kind == "group":
        return 2 + 0.6 * card.power + 0.9 * len(card.exits) + 0.2 * card.global_power
    if card.kind != "plot":
        return _RESOURCE * (card.kind == "resource")
    kinds = {kind for play in card.plays for kind in play.kinds}
    decisive = kinds & {"cancel_plot", "set_roll", "paralyze", "strike", "rivals_discard"}
    boosts = any(play.lasts == "action" for play in card.plays)
    return (
        PLOT + bool(decisive) + bool(boosts) + 0.5 * bool(card.goals or kinds & {"raise", "token"})
    )


def groups_short(state: State, seat: int) -> float:
    """How far a seat is from its nearest goal, as if that were counted in Groups."""
    winning = (each for each in goals.standing(state, seat) if not each.goal.discount)
    return min((1 - each.share) * _scale(state, each) for each in winning)


def _scale(state: State, progress: goals.Progress) -> float:
    """Power and kills come more slowly than Groups do."""
    return (
        progress.counts[0].need if progress.goal.kind == "count" else 1.6 * state.options.basic_goal
    )


class Appraiser:
    """Weighs each rival by how near it stood to winning when the question was asked."""

    def __init__(self, view: State, seat: int) -> None:
        self.view, self.seat = view, seat
        self.short = {each: groups_short(view, each) for each in view.in_order(seat)}
        self.weights: dict[int, float] = {
            each: -0.1 - 0.9 / (1 + gap) ** 1.5 for each, gap in self.short.items()
        }
        self.weights[seat] = 1
        self.leader = min(view.rivals_of(seat), key=self.short.__getitem__)
        self.alarmed = self.short[self.leader] <= 0 and view.turn.round > 1

    def worth(self, state: State) -> float:
        survey = Survey(state)
        standing = sum(weight * _position(survey, seat) for seat, weight in self.weights.items())
        return standing + (odds(state) * self.swing(state, state.attack) if state.attack else 0)

    def swing(self, state: State, attack: Attack) -> float:
        """What an attack's success would be worth."""
        structure, owner = state.structure_of(attack.target), state.controller(attack.target)
        count = len(structure.branch(attack.target)) if structure else 1
        prize = GROUP * count + card_worth(state.card(attack.target))
        found = 0.0
        if attack.kind == "control":
            found += self._change(attack.seat, prize, count)
        elif attack.kind != "disaster" and _counts_kills(state, attack.seat):
            found += self._change(attack.seat, GROUP, 1)
        if owner != NOBODY and attack.target not in state.devastated:
            found += self._change(owner, -prize, -count)
        return found

    def _change(self, seat: int, amount: float, count: int) -> float:
        short = self.short.get(seat, 0)
        wins = (short - count <= 0) - (short <= 0)
        return self.weights.get(seat, 0) * (amount + wins * _WIN / 2)


def _counts_kills(state: State, seat: int) -> bool:
    return any(goal.kills_count for goal in state.card(state.players[seat].illuminati).goals)


def _position(survey: Survey, seat: int) -> float:
    state, player = survey.state, survey.state.players[seat]
    if player.out:
        return 0
    short, structure = groups_short(state, seat), player.structure
    held = (card for card in player.in_play if card in state.tokens)
    return (
        _WIN * (short <= 0)
        - 0.8 * GROUP * short
        + 0.2 * GROUP * len(structure.groups)
        + 0.6 * sum(min(survey.power(card), 12) for card in structure.nodes)
        + 0.8 * min(len(structure.open_arrows), _ENOUGH_ARROWS)
        + sum(state.tokens[card] * token_worth(survey, card) for card in held)
        + PLOT * min(len(player.plots), 5)
        + min(len(player.waiting), 5)
        + _RESOURCE * len(player.resources)
    )


def odds(state: State) -> float:
    """The chance that the attack under way succeeds."""
    attack = state.current_attack
    if attack.rolled:
        return attacks.succeeds(state)
    return sums.chance(tally.needed(Survey(state), attack))
