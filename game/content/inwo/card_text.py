"""A card's rules text, produced from the same entries that the rules read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from game.content.inwo.effect_text import effect_text
from game.content.inwo.play_text import deeds_text, play_text, price_text, sentence, when_text
from game.content.inwo.selector_text import cards, without
from game.content.text import say
from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.grammar import Effect, Play, is_only
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

__all__ = [
    "deeds_text",
    "goal_text",
    "is_boost",
    "play_text",
    "price_text",
    "rules_text",
    "sentence",
    "when_text",
]


def rules_text(card: Card, *, solo: bool = False) -> list[str]:
    """For a lone player, `solo` leaves out the lines of no use, unless they are all there is."""
    entries: list[Effect | Play] = [*card.abilities, *_merged(card.plays)]
    if solo:
        entries = [entry for entry in entries if not entry.needs_rival] or entries
    lines = [say("inwo_cards.link", cards=cards(card.link, "a"))] if card.link else []
    lines += [_boost_line(card)] if is_boost(card) else _entry_lines(card, entries, solo)
    lines += map(_goal_line, card.goals)
    one_per: str = "master" if (card.kind, card.one_per) == ("group", "group") else card.one_per
    one_per = "newest" if (card.kind, one_per) == ("resource", "table") else one_per
    lines += [say(f"inwo_cards.one_per.{one_per}")] if card.one_per else []
    if not solo:
        return lines
    lines = [
        line.replace(say("inwo_cards.deck.groups"), say("inwo_cards.deck.targets"))
        for line in lines
    ]
    return [*lines, say(f"inwo_cards.needs_rival.{card.kind}")] if card.needs_rival else lines


def _goal_line(goal: Goal) -> str:
    key = "inwo_cards.discount" if goal.discount else "cards.special_goal"
    return say(key, goal=goal_text(goal), amount=goal.discount)


def _entry_lines(card: Card, entries: Sequence[Effect | Play], solo: bool) -> Iterator[str]:
    has_choice = False
    last_bonus = _last_competing_bonus(entries)
    for entry in entries:
        if isinstance(entry, Effect):
            text = _ability(card, entry)
        else:
            text = play_text(card, entry, solo=solo)
            if has_choice and not (
                entry.automatic or entry.granted or is_only(entry.subject, "self")
            ):
                text = say("inwo_cards.instead", text=text[0].lower() + text[1:])
            has_choice = card.kind == "plot"
        idle = solo and entry.needs_rival and not card.needs_rival
        yield say("inwo_cards.idle", text=text) if idle else text
        if entry is last_bonus:
            yield say("inwo_cards.largest_only")


def _last_competing_bonus(entries: Sequence[Effect | Play]) -> Effect | None:
    """The last of the bonuses that could meet in one attack, where only one counts (N10.11)."""
    effects = (entry for entry in entries if isinstance(entry, Effect))
    bonuses = [e for e in effects if e.kind == "attack_bonus" and not e.further]
    kinds = [set(bonus.during.attacks or ORDINARY_ATTACKS) for bonus in bonuses]
    return bonuses[-1] if any(one & other for one, other in combinations(kinds, 2)) else None


def _merged(plays: Sequence[Play]) -> list[Play]:
    """Two plays read as one if only their moments differ, or one merely has no attack to foil."""
    if len(plays) == 2:
        first, second = plays
        if replace(first, when=second.when, subject=second.subject) == second and first.automatic:
            return [replace(first, when=first.when + second.when)]
        if first.effect("foil") and first.does[1:] == second.does:
            return [replace(first, outcome="")]
    return list(plays)


def is_boost(card: Card) -> bool:
    """Whether it is a Plot that adds the same figure to a Group's action or to its defence."""
    shape = [(play.lasts, *(effect.kind for effect in play.does)) for play in card.plays]
    if shape != [("action", "add"), ("turn", "defence")]:
        return False
    acting, defending = card.plays
    who, amount = cards(without(acting.pick, "acting"), "a"), acting.does[0].amount
    defender = cards(without(defending.pick, "target"), "a")
    alike = (who, amount) == (defender, defending.does[0].amount)
    return alike and not (acting.prices or defending.prices)


def _boost_line(card: Card) -> str:
    acting = card.plays[0]
    key = "inwo_cards.boost_in_steps" if "five_steps" in card.switches else "inwo_cards.boost"
    return say(key, cards=cards(without(acting.pick, "acting"), "a"), amount=acting.does[0].amount)


def _ability(card: Card, effect: Effect) -> str:
    text = effect_text(card, effect)
    marks = {
        "while_unlinked": effect.unlinked,
        "while_held": card.kind == "plot",
        "while_ready": effect.ready,
        "drawback": effect.drawback and effect.kind != "recast",
    }
    for key in filter(marks.get, marks):
        text = say(f"inwo_cards.{key}", text=text)
    return sentence(text)


def goal_form(goal: Goal) -> str:
    """The ending of its phrase's key."""
    forms = {
        "tokens": goal.tokens,
        "faction": goal.faction,
        "unrivalled": goal.unrivalled,
        "one": goal.kind == "pairs" and goal.amount,
        "double": goal.double,
        "extra": goal.extra,
        "kills": goal.kills_count,
        "alignments": goal.every_alignment,
        "unless": goal.unless,
        "victims": goal.kind != "pairs" and goal.victims,
        "groups": goal.kind == "power" and goal.groups,
        "of": goal.kind == "power" and goal.who,
    }
    return next((f"_{name}" for name, holds in forms.items() if holds), "")


def goal_text(goal: Goal) -> str:
    return say(
        f"inwo_cards.goal.{goal.kind}{goal_form(goal)}",
        tokens=goal.tokens,
        amount=goal.amount,
        who=cards(without(goal.who, "your") if goal.groups else goal.who),
        groups=goal.groups,
        held=goal.pairs[0][1],
        pairs=", ".join(say("inwo_cards.goal.pair", kills=k, held=h) for k, h in goal.pairs[1:-1]),
        unless=cards(goal.unless, "a"),
        victims=cards(goal.victims),
        double=cards(goal.double),
        extra=cards(goal.extra, "each"),
    )
