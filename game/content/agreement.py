"""English that depends on a name or a number: "turns" or "turn", and "a" or "an"."""

import re
from functools import cache, lru_cache

import yaml

from game.resources import DATA

# A name's number is that of the noun before these: "Gnomes of Zurich", "Savings Bank (Closed)".
_AFTER_THE_NOUN = re.compile(r" (?:(?:of|for|in|at|from|on|to|with|against) |[(#])")
_PLURAL_ENDING = re.compile(r"[^sui'\u2019]s$|men$")
# Spoken, these start with a vowel: 8, 11, 18, 80 to 89, 800 to 899, and as many thousands.
_VOWEL_NUMBER = re.compile(r"8|1[18](,?\d{3})*(?![\d,])")
_VOWEL_WORD = re.compile(r"(?!uni[cfoqtv]|u[bfkrst][aeiou]|eu|one\b)[aeiou]|hon[eo]|hour|heir")
_SPELT_OUT = re.compile(r"[A-Z](\.|-|[A-Z]{1,2}s?\b)")
_VOWEL_LETTERS = "AEFHILMNORSX"


@cache
def _exceptions() -> dict[str, bool]:
    listed = yaml.load((DATA / "plurals.yaml").read_bytes(), Loader=yaml.CBaseLoader)
    return {
        each.casefold(): number == "plural"
        for number, names in listed.items()
        for each in names.splitlines()
    }


@lru_cache(maxsize=2048)
def _is_plural_name(name: str) -> bool:
    if name.rpartition(" ")[2].isupper():  # I.R.S. is not several of the I.R.
        return False
    whole = name.casefold().strip(" .!?")
    noun = _AFTER_THE_NOUN.split(whole)[0].rpartition(" ")[2]
    known = _exceptions()
    return known.get(whole, known.get(noun, bool(_PLURAL_ENDING.search(noun))))


def is_plural(value: object) -> bool:
    """Of a number, or of a card's name. A person's name is never asked about."""
    if isinstance(value, str) and not value.isdigit():
        return _is_plural_name(value)
    return str(value) != "1"


def article(value: object) -> str:
    """By the sound that it starts with."""
    text = str(value)
    if _SPELT_OUT.match(text):
        return "an" if text[0] in _VOWEL_LETTERS else "a"
    return "an" if _VOWEL_NUMBER.match(text) or _VOWEL_WORD.match(text.casefold()) else "a"
