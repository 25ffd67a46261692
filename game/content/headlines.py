"""Makes a headline of each takeover, from who now controls whom."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, product, takewhile
from typing import NamedTuple
from zlib import crc32

from game.content.names import fold
from game.content.text import has, say
from game.rules.classic.cards import Card as ClassicCard
from game.rules.core.chance import Stream
from game.rules.core.events.common import CardMoved
from game.rules.inwo.cards import Card as InwoCard

Card = ClassicCard | InwoCard

# The ways into a structure by which nobody wins anything.
_NO_NEWS = ("placed", "dealt", "moved", "shifted", "carried")


class Headline(NamedTuple):
    text: str
    # Names, from the Illuminati down to the Group just taken.
    chain: tuple[str, ...]
    # Higher for a longer chain, and for a joke made for these very cards.
    merit: int
    # That of its phrase.
    key: str

    @property
    def chain_text(self) -> str:
        return say("newspaper.wire.joint").join(self.chain)


def is_takeover(move: CardMoved) -> bool:
    return move["to"] == "structure" and move["reason"] not in _NO_NEWS


def press_name(card: Card) -> str:
    alias = f"newspaper.alias.{fold(card.name)}"
    return say(alias) if has(alias) else card.name.removeprefix("The ")


@cache
def alternatives(key: str) -> tuple[str, ...]:
    """The keys of the numbered phrases under a key."""
    return tuple(takewhile(has, (f"{key}.{number}" for number in count(1))))


def whim(*occasion: object) -> Stream:
    """Chance of the paper's own, which is the same whenever the occasion is."""
    return Stream(crc32(ascii(occasion).encode()))


def _traits(card: Card) -> list[str]:
    more = (*card.attributes, *card.tags) if isinstance(card, InwoCard) else ()
    return [trait.casefold() for trait in (*card.alignments, *more)]


def _angles(chain: Sequence[Card], *, poached: bool) -> Iterator[tuple[str, int]]:
    """The lists of headlines that suit a takeover, each with the weight of one headline in it."""
    top, master, puppet, depth = chain[0], chain[-2], chain[-1], len(chain) - 1
    yield "any", 1
    yield ("direct", 2) if depth == 1 else ("via", 4)
    if depth > 2:
        yield "deep", 8
    if poached:
        yield "poached", 16
    yield f"top.{fold(top.name)}", 6
    yield f"card.{fold(puppet.name)}", 90
    for role, card in (("puppet", puppet), ("master", master)):
        yield from ((f"{role}.{trait}", 6) for trait in _traits(card))
    for above, below in product(_traits(master), _traits(puppet)):
        yield f"pair.{above}.{below}", 40


class HeadlineWriter:
    """One game's headlines. They follow from its takeovers alone, so a replay has the same ones."""

    def __init__(self) -> None:
        self.headlines: list[Headline] = []
        self._uses: Counter[str] = Counter()

    def report(self, chain: Sequence[Card], former: Card | None = None) -> Headline:
        """The chain runs down from the Illuminati. `former` is the one that lost the last card."""
        names = tuple(map(press_name, chain))
        weights = {
            key: weight
            for angle, weight in _angles(chain, poached=former is not None)
            for key in alternatives(f"newspaper.headline.{angle}")
        }
        fewest = min(self._uses[key] for key in weights)
        tickets = [key for key in weights if self._uses[key] == fewest for _ in range(weights[key])]
        key = whim(names, self.headlines[-1:]).pick(tickets)
        self._uses[key] += 1
        text = say(
            key,
            puppet=names[-1],
            master=names[-2],
            boss=names[max(len(names) - 3, 0)],
            top=names[0],
            amount=len(names) - 1,
            former=press_name(former) if former else "",
        )
        self.headlines.append(Headline(text, names, len(names) + weights[key].bit_length(), key))
        return self.headlines[-1]

    def best(self) -> list[Headline]:
        """The best first, and one for each Group."""
        ranked = sorted(self.headlines, key=lambda headline: headline.merit)
        by_group = {headline.chain[-1]: headline for headline in ranked}
        return sorted(by_group.values(), key=lambda headline: -headline.merit)
