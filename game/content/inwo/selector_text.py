"""Puts selectors, and the attacks that an entry applies in, into words."""

from itertools import groupby
from typing import Literal

from game.content.inwo.phrases import KINDS, POINTERS
from game.content.text import has, listing, say
from game.rules.inwo.vocabulary import ALWAYS, NO_LIMIT, Clause, Selector, Situation

# "a Weird Group of yours", "your Weird Groups", or "Weird Group of yours" after "for each".
Number = Literal["a", "all", "each"]

_NOUNS = (*KINDS, "Organization", "Place", "Personality")
_OWN_NOUNS = ("Artifact", "Gadget", "Disaster", "Assassination", "Goal", "NWO")
_EVERY_STRIKE = {"destroy", "disaster", "assassination", "instant"}


def cards(selector: Selector, number: Number = "all") -> str:
    """Phrases that differ only in their adjectives share the rest: "a Weird or Green Group"."""
    if shorthand := _shorthand(selector, number):
        return shorthand
    parts = []
    for _, alike in groupby(selector, _frame):
        clauses = list(alike)
        adjectives = listing([word for word in map(_adjectives, clauses) if word])
        parts.append(_phrase(clauses[0], adjectives, number))
    return listing(parts, _joiner(number))


def _shorthand(selector: Selector, number: Number) -> str:
    """One phrase for clauses that differ only in the kind of card."""
    kinds = [_noun(clause) for clause in selector]
    first = selector[0] if selector else Clause()
    alike = {(_adjectives(c), c.relations, c.name, c.least, c.most) for c in selector}
    if len(alike) > 1 or len(kinds) < 2 or kinds[0] != "Group" or first.name:
        return ""
    if kinds == ["Group", "Illuminati"] and not (first.relations or _adjectives(first)):
        return say(f"inwo.anyone.{number}")
    noun = "Group" if kinds == ["Group", "Illuminati"] else "card"
    return _phrase(first, _adjectives(first), number, noun)


def _joiner(number: Number) -> str:
    return "and" if number == "all" else "or"


def _noun(clause: Clause) -> str:
    nouns = [trait for trait in clause.traits if trait in (*_OWN_NOUNS, *_NOUNS)]
    return min(nouns, key=(*_OWN_NOUNS, *_NOUNS).index, default="Group")


def _adjectives(clause: Clause) -> str:
    words = [trait for trait in clause.traits if trait not in (*_NOUNS, *_OWN_NOUNS)]
    spelt = [say(f"inwo.tag.{w}") if has(f"inwo.tag.{w}") else w for w in words]
    return " ".join([*(say("inwo.non", trait=trait) for trait in clause.without), *spelt])


def _frame(clause: Clause) -> tuple[object, ...]:
    bare = not _adjectives(clause)
    return (_noun(clause), clause.relations, clause.name, clause.least, clause.most, bare)


def _phrase(clause: Clause, adjectives: str, number: Number, noun: str = "") -> str:
    relations = clause.relations
    if clause.name:
        owner = next((word for word in ("your", "defending") if word in relations), "")
        name = clause.name.removeprefix("The ") if owner else clause.name
        return say(f"inwo.named.{owner}", name=name) if owner else name
    before = [say(f"inwo.before.{each}") for each in relations if has(f"inwo.before.{each}")]
    after = [say(f"inwo.after.{each}") for each in relations if has(f"inwo.after.{each}")]
    if clause.least or clause.most != NO_LIMIT:
        kind = (
            "least"
            if clause.most == NO_LIMIT
            else "exact"
            if clause.least == clause.most
            else "range"
        )
        after.insert(0, say(f"inwo.power.{kind}", least=clause.least, most=clause.most))
    if pointer := next((each for each in relations if each in POINTERS), None):
        noun = "" if _noun(clause) == "Group" else _noun(clause)
        sort = " ".join(filter(None, (adjectives, noun)))
        phrase = say(f"inwo.pointer.{pointer}")
        phrase = say("inwo.if_it_is", phrase=phrase, sort=sort) if sort else phrase
        return " ".join([phrase, *after])
    noun = noun or ("puppet" if "puppet" in relations else _noun(clause))
    if noun == "Group" and adjectives == "Nation":
        noun, adjectives = "Nation", ""
    if noun == "Illuminati" and "hostile" not in relations:
        return " ".join([say("inwo.own_illuminati"), *after])
    noun = say(f"inwo.noun.{noun}.{'many' if number == 'all' else 'single'}")
    before = before[:1] if "killed" in relations else before
    body = " ".join(filter(None, (*before, adjectives, noun)))
    owner = "its" if "puppet" in relations else "your" if "your" in relations else "any"
    article = "an" if body[0] in "aeiouAEIO" and not body.startswith("US") else "a"
    phrase = say(f"inwo.owner.{owner}.{number}", a=article, body=body).replace(
        "an other", "another"
    )
    return " ".join([phrase, *after])


def kinds(during: Situation, number: Literal["a", "all"]) -> str:
    """Such as "attacks to destroy and Disasters"."""
    listed = set(during.attacks) or {"control", "destroy"}
    if listed >= _EVERY_STRIKE:
        return say(f"inwo.attacks.{'every' if 'control' in listed else 'every_destroy'}.{number}")
    names = ["ordinary"] if listed >= {"control", "destroy"} else []
    names += [kind for kind in during.attacks if not (names and kind in ("control", "destroy"))]
    return listing([say(f"inwo.attacks.{name}.{number}") for name in names], _joiner(number))


def attacks(during: Situation, number: Literal["a", "all"] = "all") -> str:
    """Such as "attacks to control a Weird Group, if this card leads"."""
    text = kinds(during, number)
    verb = during.attacks in (("control",), ("destroy",)) or text.endswith(say("inwo.attacks.verb"))
    for key in ("target", "master", "between"):
        if selector := getattr(during, key):
            form = f"{key}_object" if verb and key != "between" else key
            text += say(f"inwo.situation.{form}", cards=cards(selector, "a"))
    conditions = []
    for key in ("leader", "attacker", "defender", "unless"):
        if selector := getattr(during, key):
            by_plot = during.attacks == ("disaster",) or all("Plot" in c.traits for c in selector)
            form = f"{key}_card" if by_plot or during.attacks == ("destroy", "disaster") else key
            conditions.append(say(f"inwo.situation.{form}", cards=cards(selector, "a")))
    return text + "".join(conditions)


def only_in(during: Situation) -> str:
    return "" if during == ALWAYS else say("inwo.only_in", attacks=attacks(during))
