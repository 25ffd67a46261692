"""The context and the prompt, for a classic state."""

from game.rules.classic.state import State
from scenes.table.prompts import prompt

PromptContext = prompt.PromptContext[State]
Prompt = prompt.Prompt[State]
