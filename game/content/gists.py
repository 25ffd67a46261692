"""What a card does in a few words, at several lengths, so that its face can show the longest
that fits. Each game words single effects; this puts them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.content.text import has, say

_MOST_EFFECTS = 3
# Between the wordings of one phrase in data/text/gists.yaml.
_OR_SHORTER = " | "


class Gist(NamedTuple):
    words: str
    # Whether it leaves out an effect or a condition. Timing and cost are never told.
    more: bool = False


# The ways to put one effect, from the longest to the shortest.
Phrase = tuple[Gist, ...]


def wordings(key: str, /, **values: object) -> list[str]:
    return say(key, **values).split(_OR_SHORTER)


def phrase(texts: Iterable[str], facts: Sequence[str] = (), *, more: bool = False) -> Phrase:
    """The best wording comes first, and any that is no shorter than a better one is dropped.

    One that lacks any of the `facts` is marked as leaving something out.
    """
    found: list[Gist] = []
    for text in (" ".join(text.split()) for text in texts):
        if not found or len(text) < len(found[-1].words):
            lacking = any(fact.casefold() not in text.casefold() for fact in facts)
            found.append(Gist(text, more or lacking))
    return tuple(found)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


def abbreviated(word: str) -> str:
    return say(f"gists.short.{word}") if has(f"gists.short.{word}") else word


def combined(
    phrases: Sequence[Phrase], *, more: bool = False, stacked: bool = False
) -> tuple[Gist, ...]:
    """A card's gists, from the fullest to the shortest. Its main effect comes first.

    `stacked` begins a line for each effect.
    """
    phrases = list(dict.fromkeys(phrases))
    found = []
    for count in range(min(len(phrases), _MOST_EFFECTS), 0, -1):
        told, untold = phrases[:count], more or count < len(phrases)
        if count == 1:
            found += [Gist(gist.words, gist.more or untold) for gist in told[0]]
        else:
            found.append(_joined([each[0] for each in told], untold, stacked))
            found.append(_joined([_tightest(each) for each in told], untold, stacked))
    return tuple(Gist(_capitalised(words), more) for words, more in dict.fromkeys(found))


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _tightest(ways: Phrase) -> Gist:
    """The shortest wording that loses nothing, if there is one."""
    return next((gist for gist in reversed(ways) if not gist.more), ways[0])


def _joined(parts: Sequence[Gist], more: bool, stacked: bool) -> Gist:
    effects = dict.fromkeys(part.words for part in parts)
    words = "\n".join(map(_capitalised, effects)) if stacked else say("gists.join").join(effects)
    return Gist(words, more or any(part.more for part in parts))
