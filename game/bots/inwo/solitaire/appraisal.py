"""What a position is worth to a greedy player. One Group nearer to a goal is worth 10."""

from collections.abc import Iterable

from game.bots.bot import Plan
from game.bots.inwo import slack, sure_wins
from game.rules.core.structure import Structure
from game.rules.inwo import attack_strength, attacks, goals, joining, tokens
from game.rules.inwo.goal_progress import Progress
from game.rules.inwo.grammar import Clause, Play
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Viewpoint
from game.rules.inwo.survey import Survey

Gain = tuple[float, Plan]

GROUP = 10.0
# What a Plot is worth that makes a Group of the player's stronger, and one that is only traded.
STRONG_PLOT, SPARE_PLOT = 3.5, 0.3
STRENGTHENING = frozenset(("add", "raise", "set", "multiply", "attack_bonus", "go_global"))
_WIN = 100.0
_TURN = 5.0
_GROUP_IN_HAND = 3.0
_WORTH_DOING = 0.05
# A token that would be lost as the turn ends anyway.
_LAPSING_TOKEN = 0.05
# What one capture usually adds to each count of a goal; and to the Power of one kind of Group.
_PACE = {"power": 2.6, "alignments": 0.5, "victims": 0.2, "held": 0.25, "rivals": 0.01}
_PACE_OF_A_KIND = 0.7
# Where not all are needed, the last few are not so hard to find.
_PACE_OF_ANY_ALIGNMENT = 0.9
# The best open arrow is used first, and the next ones only later.
_ARROW_SHARES = (0.7, 0.35, 0.15)
# Within so many attacks of a goal, Slack that is spent cannot be made up in time.
_TIME_FOR_SLACK = 3
_HANDICAPS = ("no_aid", "no_global")


def best(gains: Iterable[Gain]) -> Plan:
    """Nothing, unless it is worth doing."""
    gain, plan = max(gains, key=lambda each: each[0], default=(0, ()))
    return plan if gain > _WORTH_DOING else ()


def gap(progress: Progress) -> float:
    """About how many more successful attacks a goal takes."""
    pace = _PACE | {"power": _PACE_OF_A_KIND} if progress.goal.who else _PACE
    if progress.goal.kind == "alignments":
        pace = {"alignments": _PACE_OF_ANY_ALIGNMENT}
    gaps = [max(need - have, 0) / pace.get(what, 1) for what, have, need in progress.counts]
    widest = sum(gaps) if progress.goal.kind == "pairs" else max(gaps)
    return widest and max(widest, 1)


def gaps(standing: list[Progress]) -> list[float]:
    """The nearest first. A goal that only gives a discount is a way to the Basic Goal (X1)."""
    basic = gap(standing[0])
    winning = [gap(each) for each in standing if not each.goal.discount]
    unmet = (each for each in standing if each.goal.discount and not each.met)
    return sorted(winning + [max(gap(each), basic - each.goal.discount) for each in unmet])


def future(state: State) -> float:
    """How much of a means to a goal there is still time to use, from 0 to 1."""
    return min(state.turns_left / 5, 1)


def worth(state: State) -> float:
    nearest, *others = gaps(goals.standing(state, state.turn.seat))
    if not nearest:
        return _WIN
    survey, player = Survey(state), state.active
    groups = (card for card in player.structure.groups if not tokens.stricken(state, card))
    assets = sum(0.2 * survey.power(card) + 2 * _aid(survey, card) for card in groups)
    assets += reach(survey, player.structure)
    assets += sum(count * token_cost(survey, card) for card, count in state.tokens.items())
    assets += SPARE_PLOT * len(player.plots) + 2 * len(player.resources) + 0.5 * len(state.links)
    assets += len(survey.in_force("attack_bonus")) + len(player.goals) / 5
    assets += _GROUP_IN_HAND * len(player.waiting)
    assets -= GROUP * sum(bool(survey.in_force(family)) for family in _HANDICAPS)
    second_chance = max(nearest + 3 - min(others), 0) if others else 0
    means = future(state) * assets + _TURN * len(state.group_deck) / state.options.cards_a_turn
    return means + second_chance - GROUP * nearest


def reach(survey: Survey, structure: Structure) -> float:
    """What its open arrows are worth. A Group makes the best leader, as the Illuminati can aid."""
    masters = [arrow.master for arrow in structure.open_arrows]
    leads = sorted((2 + survey.power(c) for c in masters if c != structure.root), reverse=True)
    reserve = min(masters.count(structure.root), 2) + min(len(masters), 8) / 10
    return reserve + sum(lead * share for lead, share in zip(leads, _ARROW_SHARES, strict=False))


def _aid(survey: Survey, card: str) -> float:
    """What a Group's token is worth as aid. Each alignment is shared by about one Target in six."""
    always, likeness = joining.global_power(survey, card), len(survey.alignments(card)) / 6
    return 0.3 * (always + likeness * (survey.power(card) - always))


def token_worth(survey: Survey, card: str) -> float:
    """For the next turn. The Illuminati is given a token then, whatever it holds now."""
    structure = survey.state.active.structure
    if card == structure.root:
        return as_slack(survey.state, card)
    if card not in structure:
        plays = (p for p in survey.state.card(card).plays if not p.during.target)
        usable = (p for p in plays if "control" in (p.during.attacks or ("control",)))
        return 0.7 if any(play.kinds & STRENGTHENING for play in usable) else 0.1
    as_leader = 0.3 + 0.25 * survey.power(card) + 0.15 * len(survey.alignments(card))
    return 0.15 + _aid(survey, card) + (as_leader if card in structure.with_room else 0)


def as_slack(state: State, card: str) -> float:
    """Far from the goal it is worth nothing, as there is time to gather more."""
    if not slack.is_counted(state, card):
        return 0
    return GROUP if gaps(goals.standing(state, state.turn.seat))[0] <= _TIME_FOR_SLACK else 0


def token_cost(survey: Survey, card: str) -> float:
    """Less than its worth, as a token that is spent can often be replaced in time."""
    if survey.state.options.tokens_lapse:
        return _LAPSING_TOKEN
    is_root = card == survey.state.active.illuminati  # its Slack is counted in the goal
    return 0.2 + (0 if is_root else 0.25 * token_worth(survey, card))


def plot_worth(survey: Survey, plot: str) -> float:
    """What there is to be said for keeping a Plot in hand."""
    card = survey.state.card(plot)
    plays = (play for play in card.plays if not play.needs_rival)
    return max((_play_worth(survey, plot, play) for play in plays), default=SPARE_PLOT)


def softens(play: Play) -> bool:
    """Whether it takes a Target's Resistance away, for nothing."""
    effect = play.effect("set")
    return bool(
        effect and "resistance" in effect.stats and "hand" in play.among and not play.prices
    )


def _play_worth(survey: Survey, plot: str, play: Play) -> float:
    if sure_wins.is_one(play) or softens(play):
        return STRONG_PLOT
    if not play.kinds.isdisjoint(("shift_roll", "take_over", "add_arrow", "all_arrows")):
        return 1.0
    helpful = [each for each in play.does if each.kind in STRENGTHENING and each.amount > 1]
    awkward = "burn_out" in play.kinds or play.lasts == "next_action"
    if awkward or not any("power" in each.stats and each.use != "defence" for each in helpful):
        return 0.7 if helpful else 0.4
    kinds = tuple(Clause(clause.traits, clause.without) for clause in play.pick)
    fitting = survey.find(kinds, Viewpoint(plot, 0), survey.state.active.structure.groups)
    if helpful[0].kind in ("raise", "set"):
        fitting = [card for card in fitting if survey.power(card) < helpful[0].amount - 1]
    if fitting or not play.pick:
        return STRONG_PLOT
    return 0.4 + min(survey.state.turns_left, 10) / 8  # a Group that it fits may yet come


def prize(view: State, attack: Attack) -> float:
    """What the attack's success would gain over its failure, or the deck's success would cost."""
    if attack.seat == view.turn.seat:
        gain = worth(foresight.after_success(view, attack)) - worth(view)
        return gain - consolation(Survey(view), attack)
    structure = view.active.structure
    return GROUP * len(structure.branch(attack.target)) if attack.target in structure else GROUP / 2


def consolation(survey: Survey, attack: Attack) -> float:
    """What even a failure gains, where an ability keeps the Target in hand."""
    state = survey.state
    keeps = attack.kind == "control" and survey.of_seat("keep_failures", attack.seat)
    return _GROUP_IN_HAND * future(state) if keeps and attack.target in state.targets else 0


def odds(state: State) -> float:
    """The chance that the attack under way goes the player's way."""
    attack = state.attack
    if attack is None:
        return 1
    if attack.rolled:
        chance = 1.0 if attacks.succeeds(state) else 0.0
    else:
        chance = attack_strength.chance(Survey(state), attack)
    return chance if attack.seat == state.turn.seat else 1 - chance
