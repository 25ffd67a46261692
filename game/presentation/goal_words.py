"""What a goal counts, in a few words."""

from game.content.text import say
from game.gate.classic.standings import SeatReport
from game.gate.move_words import Names
from game.gate.sight import Standing
from game.rules.inwo.goal_progress import Count, GroupSum, Progress

_WORTH_WATCHING = 0.7


def sum_text(groups: GroupSum | None, form: str = "long") -> str:
    """Such as "4 Groups, 3 count double"; empty if the count is just that of the cards."""
    if groups is None or groups.total == len(groups.cards):
        return ""
    parts = {
        "cards": len(groups.cards),
        "doubled": len(groups.doubled),
        "extra": groups.extra,
        "kills": groups.kills,
        "slack": groups.slack,
    }
    return "".join(say(f"inwo_table.sum.{form}.{part}", amount=n) for part, n in parts.items() if n)


def nearer_goal(standing: Standing, names: Names) -> str:
    """Such as "Power 42/50"; empty unless a seat is far along another way than its score counts."""
    other = standing.nearer
    if other is None or other.share < _WORTH_WATCHING:
        return ""
    is_like_the_score = other.counts == standing.counts
    what = names.name(other.card) if is_like_the_score else say(f"inwo.count.{other.counts}")
    return say("inwo.seat.nearer", what=what, have=other.have, need=other.need)


def second_goal(standing: Standing) -> str:
    """Such as "and 12/11 Groups"; empty unless a seat meets two goals."""
    if not (other := standing.also_met):
        return ""
    what = say(f"inwo.count.{other.counts}")
    return say("inwo.seat.also_met", what=what, have=other.have, need=other.need)


def count_label(count: Count, progress: Progress) -> str:
    goal = progress.goal
    # Which Groups count double is worth more than the sum, which the tip gives.
    if not goal.double and (told := sum_text(progress.groups)):
        return told
    selector = goal.victims if count.what == "victims" else goal.who
    sort = "/".join(" ".join(clause.traits) for clause in selector)
    label = say(f"inwo_table.count.{count.what}", sort=sort).strip()
    if doubled := " ".join(trait for clause in goal.double[:1] for trait in clause.traits):
        if goal.double[0].least:
            doubled = say("inwo_table.count.strong", sort=doubled)
        return say("inwo_table.count.doubled", sort=doubled)
    first = goal.discount and count is progress.counts[0]
    return say("inwo_table.count.discount", label=label) if first else label


def missing_goal(standing: SeatReport) -> str:
    """The words that stand in for a goal that cannot be shown."""
    if standing.out or not standing.goals:
        key = "classic.goal.out" if standing.out else "classic.goal.score"
        return say(key, amount=standing.score)
    return say("classic.goal.secret" if standing.secret_goal else "classic.goal.unseen")
