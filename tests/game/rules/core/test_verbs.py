"""The verbs that mypy knows are those that the rulebooks answer."""

from typing import get_args

from game.rules.classic.rivals.rulebook import RULEBOOK as CLASSIC
from game.rules.classic.servants.rulebook import RULEBOOK as SERVANTS
from game.rules.core.engine import Question
from game.rules.core.verbs import Verb
from game.rules.inwo.rivals.rulebook import RULEBOOK as INWO
from game.rules.inwo.solitaire.rulebook import RULEBOOK as SOLITAIRE


def test_no_verb_is_unused_and_none_is_missing():
    answered = set()
    for rulebook in (SERVANTS, CLASSIC, SOLITAIRE, INWO):
        for rule in rulebook.values():
            if isinstance(rule, Question):
                answered.update(rule.answers)
    assert answered == set(get_args(Verb))
