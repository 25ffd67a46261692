"""The game's words, from data/text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import yaml

from game.content import agreement
from game.resources import DATA

_DOUBLE_STOP = re.compile(r"\.(?<=[^.][.!?]\.)(?=\s|$)")
_CHOICE = re.compile(r"\{(\w+):([^{}|]*)\|([^{}]*)\}")
_ARTICLE = re.compile(r"\{(\w+):([aA])\}")


def _flatten(prefix: str, tree: yaml.Node) -> Iterator[tuple[str, str]]:
    for key, branch in tree.value:
        if isinstance(branch, yaml.MappingNode):
            yield from _flatten(f"{prefix}{key.value}.", branch)
        else:
            yield prefix + key.value, branch.value


@cache
def _phrases(topic: str) -> dict[str, str]:
    """All is text, so YAML's nodes serve, in half the time that its objects take."""
    raw = (DATA / "text" / f"{topic}.yaml").read_bytes()
    tree = yaml.compose(raw, Loader=yaml.CBaseLoader)
    return dict(_flatten(f"{topic}.", tree)) if tree else {}


def read_all() -> None:
    """Each file is otherwise read when its first phrase is wanted."""
    for path in (DATA / "text").glob("*.yaml"):
        _phrases(path.stem)


def topic(name: str) -> dict[str, str]:
    """A whole file's phrases, unfilled, by their keys within it."""
    return {key.removeprefix(f"{name}."): phrase for key, phrase in _phrases(name).items()}


def has(key: str) -> bool:
    phrases = _phrases(key.partition(".")[0])
    return key in phrases or f"{key}.other" in phrases


def say(key: str, /, **values: object) -> str:
    """Fill in the phrase "file.path.to.key". One with forms `one` and `other` goes by `amount`.

    `{card:is|are}` agrees with a card's name or a number, and `{roll:a}` gives "an 8".
    """
    phrases = _phrases(key.partition(".")[0])
    if key not in phrases:
        key += ".one" if values.get("amount") == 1 else ".other"
    return fill(phrases[key], values)


def fill(phrase: str, values: Mapping[str, object]) -> str:
    if "{" not in phrase:
        return phrase
    # A name that ends in a stop, such as C.I.A. or Fnord!, lends it to the sentence.
    return _DOUBLE_STOP.sub("", _agreeing(phrase, values).format(**values))


def _agreeing(phrase: str, values: Mapping[str, object]) -> str:
    if ":" not in phrase:
        return phrase

    def chosen(found: re.Match[str]) -> str:
        return found[3] if agreement.is_plural(values[found[1]]) else found[2]

    def with_article(found: re.Match[str]) -> str:
        article = agreement.article(values[found[1]])
        return f"{found[2]}{article[1:]} {{{found[1]}}}"

    return _ARTICLE.sub(with_article, _CHOICE.sub(chosen, phrase))


def listing(items: Sequence[str], joiner: str = "or") -> str:
    """Such as "A, B or C"."""
    if len(items) < 2:
        return "".join(items)
    return say(f"cards.join.{joiner}", first=", ".join(items[:-1]), last=items[-1])
