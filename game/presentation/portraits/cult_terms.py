"""What the cult has done to money, as a card beside the twists and perks."""

from game.content.text import say
from game.presentation.portraits.portrait import Portrait
from game.rules.classic.options import Options
from game.rules.core import sums
from game.ui.face_parts import Face

_MILDEW = "#3D5C3A"


def _percents(options: Options) -> dict[str, int]:
    """Of the rules that are in force."""
    found = {
        "skim": options.skim_percent,
        "ceiling": round(100 * sums.chance(options.bribe_ceiling)),
        "floor": round(100 * sums.chance(options.defence_floor)),
    }
    return {rule: percent for rule, percent in found.items() if percent}


def rules(options: Options) -> tuple[str, ...]:
    """Empty in the game as written."""
    percents = _percents(options).items()
    return tuple(say(f"cards.cult_terms.rule.{rule}", percent=n) for rule, n in percents)


def portrait(options: Options) -> Portrait:
    gist = (say("cards.cult_terms.gist"), False)
    name, caption = say("cards.cult_terms.name"), say("cards.cult_terms.caption")
    face = Face(name, "servants-of-cthulhu", _MILDEW, "gold", gists=(gist,), caption=caption)
    return Portrait(face, rules(options), say("cards.cult_terms.quip"))
