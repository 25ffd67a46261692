"""Puts selectors into a word or two, for the face of a card."""

from functools import lru_cache
from typing import Literal

from game.content.gists import abbreviated
from game.content.inwo.selector_parser import KINDS
from game.content.text import has, say
from game.rules.inwo.grammar import Clause, Selector, is_only
from game.rules.inwo.vocabulary import NO_LIMIT, Relation

# Every alternative; only the first; or the first, abbreviated.
Detail = Literal["all", "first", "least"]
DETAILS: tuple[Detail, ...] = ("all", "first", "least")

# Traits that need no "Group", "Plot" or "Resource" after them.
_NOUNS = frozenset(
    (
        *("Artifact", "Gadget", "Disaster", "Assassination", "Goal", "NWO", "Illuminati"),
        *("Organization", "Place", "Personality", "Nation"),
    )
)


@lru_cache(maxsize=512)
def sort_of(selector: Selector, detail: Detail = "all") -> str:
    """What tells the cards apart, such as "Weird/Green". Empty if any Group will do."""
    sorts = [_sort(clause, detail) for clause in selector]
    if not all(sorts):
        return ""
    if sorts and set(sorts[1:]) == {f"{sorts[0]} Plot", f"{sorts[0]} Resource"}:
        return say("gists.any_card", sort=sorts[0])
    return "/".join(dict.fromkeys(sorts if detail == "all" else sorts[:1]))


@lru_cache(maxsize=256)
def subject_of(selector: Selector, detail: Detail = "all") -> str:
    """The same with whose they are, such as "your Media". Empty for the card itself."""
    relations = (relation for clause in selector[:1] for relation in clause.relations)
    owner = next((each for each in relations if has(f"gists.whose.{each}")), "any")
    sort = sort_of(selector, detail)
    if not selector or "self" in selector[0].relations:
        return ""
    if not sort and "other" in selector[0].relations:
        sort = say("gists.other_groups")
    bare = f"gists.whose_bare.{owner}"
    return say(bare) if not sort and has(bare) else say(f"gists.whose.{owner}", sort=sort)


@lru_cache(maxsize=256)
def one_of(selector: Selector, detail: Detail = "all") -> str:
    """A card to be picked, such as "one Weird Group"."""
    sort = sort_of(selector, detail)
    if not sort:
        return say("gists.one.yours" if is_only(selector, "your") else "gists.one.any")
    if all(clause.name for clause in selector):
        return sort
    bare = _has_noun(selector) or detail != "all"
    return say("gists.one.noun" if bare else "gists.one.group", sort=sort)


def many_of(selector: Selector, detail: Detail = "all") -> str:
    """All the cards of a sort, such as "Weird Groups"."""
    sort = sort_of(selector, detail)
    told = selector if detail == "all" else selector[:1]
    return sort if _has_noun(told) else say("gists.many", sort=sort)


def related(selector: Selector, relation: Relation) -> bool:
    return any(relation in clause.relations for clause in selector)


def _has_noun(selector: Selector) -> bool:
    return any(c.name or {*c.traits} & {*_NOUNS, "Plot", "Resource"} for c in selector)


def _sort(clause: Clause, detail: Detail) -> str:
    if clause.name:
        name = clause.name.removeprefix("The ")
        return abbreviated(name) if detail == "least" else name
    words = [trait for trait in clause.traits if trait not in KINDS]
    if not words or (detail != "least" and _NOUNS.isdisjoint(words)):
        words += [trait for trait in clause.traits if trait in KINDS and trait != "Group"]
    if "copy" in clause.relations:
        words.insert(0, say("inwo_cards.before.copy"))
    if "other" in clause.relations and words and detail == "all":
        words.insert(0, say("inwo_cards.before.other"))
    words = [say(f"gists.tag.{word}") if has(f"gists.tag.{word}") else word for word in words]
    if detail == "least":
        words = [abbreviated(word) for word in words]
    if detail == "all" or not words:
        words = [*(say("inwo_cards.non", trait=trait) for trait in clause.without), *words]
    if clause.least or clause.most != NO_LIMIT:
        form = "least" if clause.most == NO_LIMIT else "range"
        power = say(f"gists.power.{form}", least=clause.least, most=clause.most)
        words += [power] if detail == "all" or not words else []
    return " ".join(words)
