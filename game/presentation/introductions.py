"""What everybody is told of each Illuminati as a game for several opens."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.content.classic import card_text as classic_text
from game.content.inwo import card_text as inwo_text
from game.content.text import say
from game.presentation.last_round import limit_rule
from game.rules.classic.rivals.ending import basic_goal
from game.rules.classic.state import State as ClassicState
from game.rules.inwo.cards import Card as InwoCard
from game.rules.inwo.state import State as InwoState

View = ClassicState | InwoState
_PRONOUNS = ("object", "subject", "opening_subject", "possessive", "opening_possessive")


class Introduction(NamedTuple):
    # Its card.
    illuminati: str
    power: str
    goal: str


def are_all_known(view: View) -> bool:
    """With One Big Deck, the Illuminati are chosen after the deal."""
    return all(player.illuminati for player in view.players)


def introduction(view: View, seat: int) -> Introduction:
    """The same from any seat's view: a secret goal is kept even from its owner's."""
    key = view.players[seat].illuminati
    if isinstance(view, InwoState):
        power, goal = inwo_power_and_goal(view.card(key))
        goal = goal or say("evening.introduction.goal_cards")
    else:
        card = view.card(key)
        lines = (classic_text.ability_text(card, each, solo=False) for each in card.abilities)
        power, goal = " ".join(lines), _classic_goal(view, seat)
    power = power or say("evening.introduction.no_power")
    return Introduction(key, _of_its_owner(power), _of_its_owner(goal))


def _of_its_owner(words: str) -> str:
    """A card speaks to its owner, but an introduction speaks of them."""
    for pronoun in _PRONOUNS:
        pattern = say(f"evening.introduction.pronouns.{pronoun}.find")
        words = re.sub(pattern, say(f"evening.introduction.pronouns.{pronoun}.put"), words)
    return words


@lru_cache(maxsize=64)
def inwo_power_and_goal(card: InwoCard) -> tuple[str, str]:
    abilities = inwo_text.rules_text(replace(card, goals=()))
    return " ".join(abilities), " ".join(inwo_text.rules_text(card)[len(abilities) :])


def _classic_goal(view: ClassicState, seat: int) -> str:
    player = view.players[seat]
    if player.secret_goal:
        return say("evening.introduction.secret_goal")
    if player.goal is None:
        return say("evening.introduction.no_goal")
    return say("cards.special_goal", goal=classic_text.goal_text(player.goal))


def common_goal(view: View) -> str:
    return f"{_basic_goal(view)} {limit_rule(view)}".strip()


def _basic_goal(view: View) -> str:
    if isinstance(view, InwoState):
        key = "held" if view.options.hold_to_win else "inwo"
        return say(f"evening.introduction.{key}", groups=view.options.basic_goal)
    options = view.options
    groups = basic_goal(options.players, options.goal_change).amount
    return say(
        f"evening.introduction.{'marathon' if options.marathon else 'classic'}", groups=groups
    )
