"""The desk and the prompt, for a classic state."""

from game.rules.classic.state import State
from scenes.table.prompts import prompt

Desk = prompt.Desk[State]
Prompt = prompt.Prompt[State]
