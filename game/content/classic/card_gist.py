"""The few words on a card's face, produced from the same entries that the rules read."""

from functools import lru_cache

from game.content.classic import rule_words
from game.content.gists import Gist, Phrase, abbreviated, combined, phrase, signed, wordings
from game.content.text import say
from game.rules.classic.cards import RULE_KINDS, Ability, Card, CardKind, Goal


def gists(card: Card, *, solo: bool = True) -> tuple[Gist, ...]:
    if card.kind in RULE_KINDS:
        return _rule_gists(card.kind, card.abilities)
    idle = card.abilities and all(ability.needs_rival for ability in card.abilities)
    if solo and idle and card.kind == "group":
        return (Gist(say("cards.caption.ability_needs_rival")),)
    return _gists(card.abilities, card.goal, solo)


@lru_cache(maxsize=256)
def _rule_gists(kind: CardKind, abilities: tuple[Ability, ...]) -> tuple[Gist, ...]:
    return combined([rule_words.gist(kind, ability) for ability in abilities], stacked=True)


@lru_cache(maxsize=256)
def _gists(abilities: tuple[Ability, ...], goal: Goal | None, solo: bool) -> tuple[Gist, ...]:
    in_order = sorted(abilities, key=lambda ability: solo and ability.needs_rival)
    phrases = [_ability(ability) for ability in in_order]
    if goal:
        key = f"gists.classic.goal.{goal.kind}"
        texts = wordings(key, amount=goal.amount, alignment=goal.alignment)
        # Every alignment takes many Groups anyway, and leaves no room to say so.
        if goal.groups_matter and goal.kind != "every_alignment":
            key = "gists.classic.goal.with_groups"
            texts = [say(key, goal=text, amount=goal.groups) for text in texts]
        # Second, so that a face with room for only two things tells the goal.
        phrases.insert(1, phrase(texts))
    return combined(phrases)


def _ability(ability: Ability) -> Phrase:
    names = [*ability.alignments, *(name.removeprefix("The ") for name in ability.cards)]
    attacks = [say(f"cards.attack.{kind}") for kind in ability.attacks]
    every_attack = {"control", "neutralize", "destroy"} == set(ability.attacks)
    key: str = ability.effect
    if key == "attack_bonus":
        key += f".{'any' if every_attack else 'some'}{'_aimed' if names else ''}"
    first = abbreviated(names[0]) if names else ""
    texts = [
        text
        for whom in ("/".join(names), *names[:1], first)
        for kinds in ("/".join(attacks), *attacks[:1])
        for text in wordings(
            f"gists.classic.effect.{key}",
            amount=ability.amount,
            signed=signed(ability.amount or ability.when_leading),
            whom=whom,
            attacks=kinds,
        )
    ]
    facts = names if every_attack else [*names, *attacks]
    if ability.when_leading:
        form = "leading_more" if ability.amount else "leading"
        leading = say(f"gists.{form}", signed=signed(ability.when_leading))
        texts = [*(f"{text} {leading}" for text in texts[:2]), *texts]
        facts = [*facts, leading]
    return phrase(texts, facts)
