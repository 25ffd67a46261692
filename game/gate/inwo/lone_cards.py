"""What the options of a solitaire game make of a card, where no event tells it."""

from game.rules.inwo import joining, wariness
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import Play, is_only
from game.rules.inwo.options import Options
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def added_defence(view: State) -> dict[str, int]:
    """What the rank adds for each Group still to be won, whichever card leads the attack."""
    survey, found = Survey(view), {}
    for card in (*view.targets, *view.active.waiting, *view.coming):
        if view.card(card).kind == "group":
            attack = joining.draft(survey, "control", view.active.illuminati, card)
            found[card] = -sum(term.amount for term in wariness.against(view, attack))
    return found


def lacks_an_enemy(card: Card, options: Options) -> bool:
    """Whether all that a Group does is to answer an enemy that this game never deals."""
    if card.kind != "group" or card.abilities or not card.plays or options.copies > 1:
        return False
    return all(_has_nobody_to_answer(play, options) for play in card.plays)


def _has_nobody_to_answer(play: Play, options: Options) -> bool:
    """Without copies no hostile Group acts, but the deck may still launch a Plot."""
    against_groups = is_only(play.pick, "acting")
    return is_only(play.pick, "hostile") and (against_groups or not options.strikes)
