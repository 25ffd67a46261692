"""The context and the prompt, for a classic state."""

from game.gate.moves import WholeMove
from game.gate.policy import Question
from game.gate.views import ClassicView
from scenes.table.prompts import prompt

PromptContext = prompt.PromptContext[ClassicView]
Prompt = prompt.Prompt[ClassicView]


def question_of(context: PromptContext) -> Question[ClassicView]:
    return Question(context.seat, context.view, context.decision)


def as_shown(context: PromptContext, move: WholeMove) -> WholeMove:
    return move._replace(odds=context.animator.words.odds(move.odds))
