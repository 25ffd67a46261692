"""What a target's mark says of an attack beyond its odds: the price, and the defence to expect."""

from game.content.text import say
from game.gate.moves import Defence, WholeMove
from game.gate.offers import cost_of
from game.presentation.wording import Wording, share
from game.ui import theme
from scenes.table.marks import Mark
from scenes.table.tags import colour_of_odds


def warning_of(defence: Defence, words: Wording) -> str:
    return say("duel.defence", who=words.who(defence.seat), odds=share(words.odds(defence.odds)))


def slack_warning(slack: int, setback: int) -> str:
    return say(f"duel.slack.{'counted' if setback else 'spare'}", amount=slack, groups=setback)


def priced(mark: Mark, move: WholeMove, words: Wording) -> Mark:
    """A takeover that a rival could spoil does not glow green."""
    price = cost_of(move) or say("duel.free")
    # A tile has no room for two costs, so the tip tells the rest.
    if move.slack and (move.plays or move.tokens > move.slack):
        price = say("duel.tokens_and_plot", cost=say("gate.whole.slack", amount=move.slack))
    elif move.tokens and move.plays:
        price = say("duel.tokens_and_plot", cost=cost_of(move._replace(plays=())))
    mark = mark._replace(price=price, kind="" if move.kind == "control" else move.kind)
    if move.aids:
        aid = say("duel.with_aid", cards=words.names(list(move.aids)))
        mark = mark._replace(tip=f"{mark.tip} {aid}".strip())
    if move.slack:
        mark = mark._replace(tip=f"{mark.tip} {slack_warning(move.slack, move.setback)}".strip())
    if not move.defence:
        return mark
    is_safe = colour_of_odds(round(100 * move.defence.odds)) == theme.GREEN
    legend = "" if is_safe else say("duel.colour_warns")
    return mark._replace(
        halo=theme.LIGHT_GOLD if mark.halo == theme.GREEN and not is_safe else mark.halo,
        tip=f"{mark.tip} {warning_of(move.defence, words)}. {legend}".strip(),
        defended=move.defence.odds,
    )
