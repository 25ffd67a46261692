"""The reasons for a hint, or for a review's better move, in words."""

from collections.abc import Mapping

from game.bots.bot import Plan
from game.bots.search.advice import Advice
from game.bots.search.reasons import Cause
from game.content.text import has, listing, say
from game.gate import move_words
from game.gate.move_words import Names
from game.rules.classic.cards import Card as ClassicCard
from game.rules.core.printed import PrintedCard
from game.rules.core.verbs import DecisionKind


def move(plan: Plan, words: Names, kind: DecisionKind, *, compass: bool = True) -> str:
    """An attack names its leader, so picking that first goes without saying."""
    if [choice.verb for choice in plan[:2]] == ["lead", "attack"]:
        plan = plan[1:]
    return move_words.describe(plan, words, kind, compass=compass)


def prize(plan: Plan, cards: Mapping[str, PrintedCard], words: Names) -> str:
    """What the Group that a takeover is aimed at would bring; empty for any other move."""
    takes_over = any((each.verb, each.option) == ("attack", "control") for each in plan)
    target = next((c.target for c in plan if c.verb in ("attack", "target") and c.target), "")
    if not (takes_over and target in cards):
        return ""
    card = cards[target]
    income = card.income if isinstance(card, ClassicCard) else 0
    figures = {"power": card.power, "income": income, "arrows": len(card.exits)}
    gains = [say(f"hints.gain.{what}", amount=n) for what, n in figures.items() if n > 0]
    return say("hints.prize", card=words.name(target), gains=listing(gains, "and")) if gains else ""


def why(advice: Advice, words: Names) -> str:
    """Why it beats its `other` move."""
    if not advice.reasons:
        return say("hints.why.overall")
    later = [each.card for each in advice.reasons if each.later][:1]
    opening = [say("hints.later", card=words.name(card)) for card in later]
    return " ".join([*opening, *(_sentence(reason, words) for reason in advice.reasons)])


def explain(
    advice: Advice, words: Names, kind: DecisionKind, *, compass: bool = True
) -> list[tuple[str, str]]:
    """For a hint: each other move that it was weighed against, and what that came to."""

    def rival_move(plan: Plan) -> str:
        told = move(plan, words, kind, compass=compass)
        alike = not compass and told == move(advice.plan, words, kind, compass=False)
        by_side = move(plan, words, kind) != move(advice.plan, words, kind)
        return say("hints.other_space") if alike and by_side else told

    if not (advice.other or advice.equal):
        return [("", why(advice, words) if advice.reasons else say("hints.untried"))]
    paragraphs = []
    if advice.other:
        other = rival_move(advice.other)
        paragraphs.append((say("hints.better_than", move=other), why(advice, words)))
    if advice.equal:
        equal = rival_move(advice.equal)
        verdict = "" if advice.other else say("hints.alike")
        paragraphs.append((say("hints.as_good", move=equal), verdict))
    return paragraphs


def _sentence(reason: Cause, words: Names) -> str:
    key = f"hints.why.{reason.code}"
    what = f"hints.count.{reason.code.partition('.')[2]}"
    return say(
        key if has(key) else key.rpartition(".")[0] + ".any",
        card=words.name(reason.card),
        amount=reason.amount,
        need=reason.need,
        what=say(what) if has(what) else "",
        chance=f"{reason.chances[0]:.0%}",
        other=f"{reason.chances[1]:.0%}",
        who=words.who(reason.seat),
    )
