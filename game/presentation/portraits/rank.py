"""A rank of a solo game, as a card that lists every rule in force."""

from game.content.ranks import ranks
from game.content.text import say
from game.presentation.portraits.portrait import Portrait
from game.ui.face_parts import Face

_BRONZE = "#8A5A24"


def portrait(mode: str, number: int) -> Portrait:
    climbed = ranks(mode)[:number]
    caption = say("cards.caption.rank", rank=number)
    top = climbed[-1]
    face = Face(top.name, "ladder", _BRONZE, "gold", gists=((top.rule, False),), caption=caption)
    lines = (say("cards.rank_rule", rank=each.number, rule=each.rule) for each in climbed)
    return Portrait(face, tuple(lines), "")
