"""The context and the prompt, for a classic state."""

from game.gate.views import ClassicView
from scenes.table.prompts import prompt

PromptContext = prompt.PromptContext[ClassicView]
Prompt = prompt.Prompt[ClassicView]
