"""A rank in words, and a medal as a picture."""

from pygame.typing import Point

from game.content import ranks
from game.content.text import say
from game.session.medals import Medal
from game.ui import theme, tokens
from game.ui.canvas import Canvas

# Each has its own picture as well as its own colour.
_LOOKS = {
    "gold": ("icons/trophy", theme.GOLD, theme.LIGHT_GOLD, theme.INK),
    "silver": ("icons/check", "#A9B2BE", "#FFFFFF", theme.INK),
}


def rank_label(rank: int) -> str:
    return say("records.rank.number", rank=rank) if rank else say("records.difficulty.written")


def rank_title(mode: str, rank: int) -> str:
    if rank == ranks.AS_WRITTEN:
        return rank_label(rank)
    return say("records.rank.title", rank=rank, name=ranks.ranks(mode)[rank - 1].name)


def rank_rule(mode: str, rank: int) -> str:
    return ranks.ranks(mode)[rank - 1].rule if rank else say("records.rank.written")


def rank_in_full(mode: str, rank: int) -> str:
    return say("records.rank.in_full", title=rank_title(mode, rank), rule=rank_rule(mode, rank))


def draw_medal(canvas: Canvas, medal: Medal | None, at: Point, side: float) -> None:
    """Or the place for one."""
    if medal:
        canvas.blit(tokens.badge(canvas.px(side), *_LOOKS[medal]), at)
    else:
        canvas.dot(at, side / 8, theme.RULE)
