"""A card's rules text, produced from the same entries that the rules read."""

from game.content.classic import rule_words
from game.content.text import listing, say
from game.rules.classic.cards import MOVES, RULE_KINDS, Ability, Card, Goal


def rules_text(card: Card, *, solo: bool = True) -> list[str]:
    lines = [ability_text(card, ability, solo=solo) for ability in card.abilities]
    if sum(ability.effect in MOVES for ability in card.abilities) > 1:
        lines.insert(0, say("rule_cards.by_turns"))
    if card.goal:
        lines.append(say("cards.special_goal", goal=goal_text(card.goal)))
    return lines


def goal_text(goal: Goal) -> str:
    text = say(f"cards.goal.{goal.kind}", amount=goal.amount, alignment=goal.alignment)
    if goal.groups_matter:
        return say("cards.goal.with_groups", goal=text, amount=goal.groups)
    return text


def ability_text(card: Card, ability: Ability, *, solo: bool = True) -> str:
    if card.kind in RULE_KINDS:
        return rule_words.text(card.kind, ability)
    key: str = ability.effect
    if ability.effect == "attack_bonus":
        key += f".{_bonus_scope(ability)}"
    elif ability.effect == "share_money":
        key += f".{card.kind}"
    aligned = [say("cards.aligned_group", alignment=name) for name in ability.alignments]
    text = say(
        f"cards.effect.{key}",
        amount=ability.amount,
        when_leading=ability.when_leading,
        attacks=listing([say(f"cards.attack.{kind}") for kind in ability.attacks]),
        targets=listing([*aligned, *ability.cards]) or say("cards.any_group"),
        alignments=listing(ability.alignments),
        cards=listing(ability.cards),
        instead_of=ability.instead_of,
    )
    return say("cards.needs_rival", text=text) if solo and ability.needs_rival else text


def _bonus_scope(bonus: Ability) -> str:
    if not bonus.when_leading:
        return "owner"
    return "both" if bonus.amount else "lead"
