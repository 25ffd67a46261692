"""Counts INWO's effect words, and lists those that serve only one card, in any of its forms."""

from collections import defaultdict
from collections.abc import Iterator

from game.content import packs
from game.rules.inwo.cards import Card, Pack
from game.rules.inwo.grammar import Effect


def _effects(card: Card) -> Iterator[Effect]:
    for abilities, plays in [
        (card.abilities, card.plays),
        *((f.abilities, f.plays) for f in card.forms),
    ]:
        yield from abilities
        for play in plays:
            yield from (*play.does, *play.otherwise)


def cards_by_word(pack: Pack) -> dict[str, set[str]]:
    users = defaultdict[str, set[str]](set)
    for card in pack.cards.values():
        for effect in _effects(card):
            users[effect.kind].add(card.name)
    return dict(users)


def main() -> None:
    users = cards_by_word(packs.of_game(Pack, "inwo"))
    lonely = {word: min(cards) for word, cards in sorted(users.items()) if len(cards) == 1}
    for word, card in lonely.items():
        print(f"{word:20}{card}")
    print(f"{len(lonely)} of {len(users)} words serve one card: {len(lonely) / len(users):.0%}")


if __name__ == "__main__":
    main()
