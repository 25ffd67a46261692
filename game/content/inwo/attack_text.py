"""Puts the attacks that an entry applies in into words."""

from typing import Literal

from game.content.inwo.selector_text import cards
from game.content.text import listing, say
from game.rules.inwo.grammar import Situation
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS

# "an attack to control a Place", "attacks to control Places", or "control Places" after "+4 to".
Form = Literal["a", "all", "aim"]

_EVERY_STRIKE = {"destroy", "disaster", "assassination"}


def covers_all_destruction(during: Situation) -> bool:
    return set(during.attacks) == {*_EVERY_STRIKE, "instant"}


def is_ordinary(during: Situation) -> bool:
    return during.attacks in ((), ORDINARY_ATTACKS, (*ORDINARY_ATTACKS, "instant"))


def attacks(during: Situation, form: Form = "all", chosen: str = "") -> str:
    """Such as "attacks to destroy Places, Disasters included, led by this card"."""
    by_plot = all("Assassination" in clause.traits for clause in during.attacker)
    if during.attacker and (during.attacks == ("disaster",) or by_plot):
        return cards(during.attacker, "a" if form == "a" else "all")
    kind, extras = _kinds(during)
    if form == "aim" and during.between:
        form = "all"
    text = say(f"inwo_cards.attacks.{kind}.{form}")
    aim = _aim(during, kind, form, chosen) + extras
    # A comma keeps "led by" from clinging to the target.
    style = "if" if form == "aim" else "by"
    parties = _parties(during, style, chosen)
    comma = "," if parties and style == "by" and (aim or kind in ORDINARY_ATTACKS) else ""
    return text + aim + comma + parties + exception(during)


def exception(during: Situation) -> str:
    if not during.unless:
        return ""
    if all(clause.name for clause in during.unless):
        key = "other_than" if during.attacker or during.attacks == ("disaster",) else "except"
    else:
        key = "unless"
    return say(f"inwo_cards.situation.{key}", cards=cards(during.unless, "a"))


def _kinds(during: Situation) -> tuple[str, str]:
    """The kind that heads the phrase, and the words for any others."""
    listed = during.attacks or ORDINARY_ATTACKS
    if set(listed) > _EVERY_STRIKE:
        return "every" if "control" in listed else "every_destroy", ""
    ordinary = [kind for kind in listed if kind in ORDINARY_ATTACKS]
    head = "ordinary" if len(ordinary) > 1 else (ordinary or listed)[0]
    others = [say(f"inwo_cards.attacks.{k}.all") for k in listed if k not in (*ordinary, head)]
    return head, say("inwo_cards.attacks.included", kinds=listing(others, "and")) if others else ""


def _aim(during: Situation, kind: str, form: Form, chosen: str) -> str:
    number: Literal["a", "any"] = "a" if form == "a" else "any"
    if during.between:
        return say("inwo_cards.situation.between", cards=cards(during.between, number))
    whom = cards(during.target, number, chosen)
    if during.master:
        whom = say("inwo_cards.situation.master", cards=cards(during.master, number))
    if during.regime:
        whom = say("inwo_cards.situation.regime", cards=cards(during.regime, number))
    bare_verb = form == "aim" and kind in ("ordinary", *ORDINARY_ATTACKS)
    if bare_verb:
        return f" {whom or say('inwo_cards.anyone.a')}"
    if not whom:
        return ""
    is_object = kind in (*ORDINARY_ATTACKS, "every_destroy")
    return f" {whom}" if is_object else say("inwo_cards.situation.target", cards=whom)


def _parties(during: Situation, style: str, chosen: str) -> str:
    parties = {"leader": during.leader, "attacker": during.attacker, "defender": during.defender}
    phrases = [
        say(f"inwo_cards.situation.{style}.{role}", cards=cards(selector, "a", chosen))
        for role, selector in parties.items()
        if selector
    ]
    return f" {listing(phrases, 'and')}" if phrases else ""
