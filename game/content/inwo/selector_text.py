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
    if (
        all(
            c.traits in (("Group",), ("Illuminati",)) and c == Clause(c.traits, any_kind=c.any_kind)
            for c in selector
        )
        and len(selector) > 1
    ):
        return say(f"inwo.anyone.{number}")
    parts = []
    for _, alike in groupby(selector, _frame):
        clauses = list(alike)
        adjectives = listing([word for word in map(_adjectives, clauses) if word], _joiner(number))
        parts.append(_phrase(clauses[0], adjectives, number))
    return listing(parts, _joiner(number))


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


def _phrase(clause: Clause, adjectives: str, number: Number) -> str:
    relations = clause.relations
    if clause.name:
        owner = next((word for word in ("your", "defending") if word in relations), "")
        return say(f"inwo.named.{owner}", name=clause.name) if owner else clause.name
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
    noun = "puppet" if "puppet" in relations else _noun(clause)
    if noun == "Illuminati" and "hostile" not in relations:
        return " ".join([say("inwo.own_illuminati"), *after])
    noun = say(f"inwo.noun.{noun}.{'many' if number == 'all' else 'single'}")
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
    """Such as "attacks to control against a Weird Group that this card leads"."""
    parts = [kinds(during, number)]
    for key in ("target", "master", "between", "leader", "attacker", "defender", "unless"):
        if selector := getattr(during, key):
            by_plot = all(clause.name or "Plot" in clause.traits for clause in selector)
            by_plot = by_plot and key in ("attacker", "unless") and during.attacks != ("control",)
            form = f"{key}_card" if by_plot else key
            parts.append(say(f"inwo.situation.{form}", cards=cards(selector, "a")))
    return " ".join(parts).replace(" ,", ",")


def only_in(during: Situation) -> str:
    return "" if during == ALWAYS else say("inwo.only_in", attacks=attacks(during))
