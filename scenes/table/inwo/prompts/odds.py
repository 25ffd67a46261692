"""The chance of an attack that is only being thought of."""

from typing import NamedTuple

from game.rules.core.decisions import Choice
from game.rules.inwo import attack_strength, attacks
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.survey import Survey
from scenes.table.inwo.prompts.base import PromptContext


class Odds(NamedTuple):
    """An attack's total with all the aid to be had, and with none."""

    aided: int
    bare: int
    offer: Choice
    aid: tuple[Choice, ...]


def odds_of(survey: Survey, offer: Choice) -> Odds:
    attack = attacks.of_choice(survey, offer)
    aided = foresight.with_all_aid(survey, attack)
    bare = attack_strength.needed(survey, attack)
    return Odds(
        bare if aided is attack else attack_strength.needed(survey, aided),
        bare,
        offer,
        tuple(Choice("aid", card) for card in aided.on_side("aid")),
    )


def odds_tag(context: PromptContext, odds: Odds) -> str:
    bare, aided = (
        context.animator.words.percent(odds.bare),
        context.animator.words.percent(odds.aided),
    )
    return bare if bare == aided else context.say("inwo_table.tag.with_aid", bare=bare, aided=aided)
