"""What a space gives and risks, in a few words each."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.text import listing, say
from game.gate.spaces import Space
from game.ui import theme


class Note(NamedTuple):
    text: str
    colour: str


def notes_on(space: Space, name: Callable[[str], str]) -> tuple[Note, ...]:
    """The weightiest first, as a small ghost has room for only some."""
    shelter = "spaces.defence" if space.defence else "spaces.no_defence"
    notes = [
        Note(say(shelter, amount=space.defence), theme.GREEN if space.defence else theme.IVORY)
    ]
    if space.loyalty:
        notes.append(Note(say("spaces.loyalty", amount=space.loyalty), theme.GREEN))
    risks = []
    if space.displaces:
        cards = listing([name(card) for card in space.displaces], "and")
        risks.append(say("spaces.displaces", cards=cards))
    if space.exposes_a_side:
        risks.append(say("spaces.exposes", side=say(f"spaces.side.{space.node.wing}")))
    if space.blocks:
        risks.append(say("spaces.blocks", amount=len(space.blocks)))
    if space.dead_arrows:
        risks.append(say("spaces.dead", amount=len(space.dead_arrows)))
    notes += [Note(risk, theme.POWER) for risk in risks]
    master = name(space.choice.target)
    if space.falls_with:
        notes.append(Note(say("spaces.falls", master=master), theme.IVORY))
    if space.fills_master:
        notes.append(Note(say("spaces.fills", master=master), theme.IVORY))
    return tuple(notes)


def in_a_line(notes: tuple[Note, ...]) -> str:
    return "; ".join(note.text for note in notes)
