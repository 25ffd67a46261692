"""A card's face for the page, from the same portrait that the window draws."""

from game.content.packs import Pack
from game.content.text import listing, say
from game.phones.card_pictures import CardPictures
from game.phones.picture.reading import Look
from game.phones.picture.shapes import CardFace, Figure, Sign
from game.presentation.ailments import Ailment
from game.presentation.portraits import classic, inwo
from game.presentation.portraits.portrait import Portrait
from game.rules.inwo.cards import Pack as InwoPack

_LONGEST_GIST = 60


class Faces:
    """Each is kept until its card changes. A card may look different to each seat."""

    def __init__(self, pack: Pack, pictures: CardPictures, *, solo: bool) -> None:
        self._pack, self._pictures, self._solo = pack, pictures, solo
        self._known: dict[tuple[str, Look], CardFace] = {}

    def of(self, card: str, look: Look) -> CardFace:
        if (card, look) not in self._known:
            self._known[card, look] = self._paint(card, look)
        return self._known[card, look]

    def _portrait(self, card: str, look: Look) -> Portrait:
        pack, solo = self._pack, self._solo
        if isinstance(pack, InwoPack):
            return inwo.portrait(pack, card, owned=look.owned, now=look.figures, solo=solo)
        return classic.portrait(
            pack, card, owned=look.owned, alignments=look.alignments, solo=solo, zeal=look.zeal
        )

    def _paint(self, card: str, look: Look) -> CardFace:
        shown = self._portrait(card, look)
        face, badges, symbols = shown.face, list[Sign](), list[Sign]()
        for each in shown.signs:
            sign = Sign(name=each.trait, picture=each.picture, colour=each.colour)
            (badges if each.ringed else symbols).append(sign)
        return CardFace(
            name=face.name,
            emblem=f"emblems/{face.emblem}",
            picture=face.picture and self._pictures.publish(face.picture),
            colour=face.colour,
            finish=face.finish,
            caption=face.caption,
            mark=face.mark and f"icons/{face.mark}",
            badges=badges,
            symbols=symbols,
            stats=[
                Figure(name=label, value=value, picture=f"icons/{icon}", colour=colour)
                for icon, label, value, colour in face.stats
            ],
            gist=_gist(shown),
            text=list(shown.lines),
            joke=shown.quip,
            changes=[*shown.changes, *self._about(look.ailment)],
            exits=list(shown.exits),
            money=look.money,
            tokens=look.tokens,
            ailments=[
                Sign(name=each.word, picture=f"icons/{each.icon}", colour=each.colour)
                for each in filter(None, [look.ailment])
            ],
            links=list(look.links),
            seat=look.seat,
            spoken=self._spoken(shown, look),
        )

    def _about(self, ailment: Ailment | None) -> list[str]:
        return ailment.explained(self._pack) if ailment and isinstance(self._pack, InwoPack) else []

    def _spoken(self, shown: Portrait, look: Look) -> str:
        face = shown.face
        linked = listing([self._pack.cards[card].name for card in look.links], "and")
        parts = [
            face.name,
            face.caption,
            *shown.traits,
            *(f"{stat.label} {stat.value}" for stat in face.stats),
            say("picture.count.money", amount=look.money) if look.money else "",
            say("picture.count.tokens", amount=look.tokens) if look.tokens else "",
            look.ailment.word if look.ailment else "",
            linked and say("picture.linked", cards=linked),
        ]
        facts = ", ".join(dict.fromkeys(filter(None, parts)))
        return say("picture.spoken", facts=facts, gist=_gist(shown)).strip()


def _gist(shown: Portrait) -> str:
    """The fullest that a card at arm's length has room for."""
    if not shown.face.gists:
        return ""
    fitting = (each for each in shown.face.gists if len(each[0]) <= _LONGEST_GIST)
    words, leaves_some_out = next(fitting, shown.face.gists[-1])
    return f"{words}…" if leaves_some_out else words
