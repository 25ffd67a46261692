"""Puts selectors into words."""

from itertools import groupby
from typing import Literal

from game.content import agreement
from game.content.inwo.selector_parser import KINDS, POINTERS
from game.content.text import has, listing, say
from game.rules.inwo.grammar import Clause, Selector
from game.rules.inwo.vocabulary import NO_LIMIT, Relation

# "one of your Places", "your Places" (joined by "and", or by "or" for `any`),
# "each of your Places", or "Place you control" after "for each".
Number = Literal["a", "all", "any", "every", "each"]

# The first of these among a clause's traits is its noun.
_NOUNS = (
    *(
        "Artifact",
        "Gadget",
        "Disaster",
        "Assassination",
        "Goal",
        "NWO",
        "Dictatorship",
        "Zap",
        "Satellite",
    ),
    *KINDS,
    *("Organization", "Place", "Personality"),
)


def cards(selector: Selector, number: Number = "all", chosen: str = "") -> str:
    """Clauses share what they can: "a Weird or Green Group". `chosen` names the picked card."""
    if nouns := _shared_nouns(selector):
        if nouns == ["Group", "Illuminati"] and not selector[0].relations:
            return say(f"inwo_cards.anyone.{number}")
        return _phrase(selector[0], _adjectives(selector[0]), nouns, number)
    if number == "a" and len(selector) > 1 and all("tokenless" in c.relations for c in selector):
        either = cards(without(selector, "tokenless"), number, chosen)
        return say("inwo_cards.if_tokenless", cards=either)
    parts = []
    for _, alike in groupby(selector, _frame):
        first, *rest = alike
        adjectives = listing([word for word in map(_adjectives, (first, *rest)) if word])
        if first.name:
            parts.append(_named(first))
        elif pointer := _pointer(first):
            parts.append(_pointed_at(first, pointer, adjectives, chosen))
        else:
            parts.append(_phrase(first, adjectives, [_noun(first)], number))
    return listing(parts, "and" if number in ("all", "every") else "or")


def is_plural(selector: Selector) -> bool:
    """Whether `cards` makes it the subject of a plural verb."""
    if len(selector) != 1:
        return True
    (clause,) = selector
    if clause.name:
        return agreement.is_plural(clause.name)
    return not (_pointer(clause) or _noun(clause) == "Illuminati")


def points_at(selector: Selector, relation: Relation) -> bool:
    return [clause.relations for clause in selector] == [(relation,)]


def without(selector: Selector, relation: Relation) -> Selector:
    """The same selector, for a sentence that makes one of its relations plain already."""
    return tuple(
        clause._replace(relations=tuple(each for each in clause.relations if each != relation))
        for clause in selector
    )


def sorts(selector: Selector) -> str:
    """Only what tells the cards apart, such as "Huge" or "Japan or California"."""
    return listing([c.name or _adjectives(c) or _noun(c) for c in selector])


def held(selector: Selector) -> str:
    """Such as "you control Texas"."""
    if points_at(selector, "self") and selector[0].traits:
        return say("inwo_cards.held.itself", sort=listing(selector[0].traits, "and"))
    if selector and all("tokenless" in clause.relations for clause in selector):
        return say("inwo_cards.held.tokenless", cards=cards(without(selector, "tokenless"), "a"))
    if all({"your", "exposed"} <= set(clause.relations) for clause in selector):
        shown = cards(without(without(selector, "your"), "exposed"), "a")
        return say("inwo_cards.held.shown", cards=shown)
    yours = points_at(selector, "self") or all(map(_yours, selector))
    key = "inwo_cards.held.yours" if yours else "inwo_cards.held.anyones"
    return say(key, cards=cards(without(selector, "your"), "a"))


def _yours(clause: Clause) -> bool:
    return "your" in clause.relations


def _named(clause: Clause) -> str:
    owner = next((word for word in clause.relations if has(f"inwo_cards.named.{word}")), "")
    return (
        say(f"inwo_cards.named.{owner}", name=clause.name.removeprefix("The "))
        if owner
        else clause.name
    )


def _shared_nouns(selector: Selector) -> list[str]:
    """The nouns of clauses that differ in nothing else, if one phrase can hold them all."""
    alike = {(_adjectives(c), c.relations, c.name, c.least, c.most) for c in selector}
    if len(selector) < 2 or len(alike) > 1:
        return []
    nouns = [_noun(clause) for clause in selector]
    if {"Group", "Resource"} <= set(nouns):
        return ["card"]
    return [] if "Illuminati" in nouns and _yours(selector[0]) else nouns


def _noun(clause: Clause) -> str:
    plain = "puppet" if "puppet" in clause.relations else "Group"
    return next((noun for noun in _NOUNS if noun in clause.traits), plain)


def _adjectives(clause: Clause) -> str:
    words = [trait for trait in clause.traits if trait not in _NOUNS]
    spelt = [say(f"inwo_cards.tag.{w}") if has(f"inwo_cards.tag.{w}") else w for w in words]
    barred = ", ".join(say("inwo_cards.non", trait=trait) for trait in clause.without)
    return " ".join(filter(None, (barred, *spelt)))


def _frame(clause: Clause) -> tuple[object, ...]:
    bare = not _adjectives(clause)
    return (_noun(clause), clause.relations, clause.name, clause.least, clause.most, bare)


def _pointer(clause: Clause) -> str:
    """The relation that singles out one card. A leader or target with traits is a sort of card."""
    pointer = next((each for each in clause.relations if each in POINTERS), "")
    return "" if pointer in ("leader", "target") and clause.traits else pointer


def _words(clause: Clause, place: str) -> list[str]:
    keys = (f"inwo_cards.{place}.{each}" for each in clause.relations if each != _pointer(clause))
    return [say(key) for key in keys if has(key)]


def _power(clause: Clause, place: str) -> list[str]:
    if not clause.least and clause.most == NO_LIMIT:
        return []
    kind = {NO_LIMIT: "least", clause.least: "exact"}.get(clause.most, "range")
    power = say(f"inwo_cards.power.{kind}", least=clause.least, most=clause.most)
    return [say(f"inwo_cards.power.{place}", power=power)]


def _pointed_at(clause: Clause, pointer: str, adjectives: str, chosen: str) -> str:
    phrase = chosen if chosen and pointer == "chosen" else say(f"inwo_cards.pointer.{pointer}")
    if sort := adjectives or (say("inwo_cards.yours") if _yours(clause) else ""):
        phrase = say("inwo_cards.if_it_is", phrase=phrase, sort=sort)
    return " ".join([phrase, *_power(clause, "at"), *_words(clause, "after")])


def _phrase(clause: Clause, adjectives: str, nouns: list[str], number: Number) -> str:
    relations = clause.relations
    after = [*_power(clause, "of"), *_words(clause, "after")]
    if nouns == ["Illuminati"] and relations == ("controlled",):
        return say("inwo_cards.any_illuminati")
    if nouns == ["Illuminati"] and "hostile" not in relations:
        return " ".join([say("inwo_cards.own_illuminati"), *after])
    if nouns == ["Group"] and adjectives == "Nation":
        nouns, adjectives = ["Nation"], ""
    if len(relations) > 1:  # that such a Group is controlled goes without saying
        (clause,) = without((clause,), "controlled")
    before = _words(clause, "before")[: 1 if "killed" in relations else None]
    one, many = (
        " ".join(filter(None, (*before, adjectives, _spelt(nouns, form))))
        for form in ("single", "many")
    )
    owner = "its" if "puppet" in relations else "your" if _yours(clause) else "anyones"
    form = "all" if number == "any" else number
    phrase = say(f"inwo_cards.owner.{owner}.{form}", a=agreement.article(one), one=one, many=many)
    return " ".join([phrase.replace("an other", "another"), *after])


def _spelt(nouns: list[str], form: str) -> str:
    return listing([say(f"inwo_cards.noun.{noun}.{form}") for noun in nouns])
