"""A Plot that is stored in a Group comes out only for something that involves that Group."""

from collections.abc import Iterator

from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey


def uninvolved(survey: Survey, at: Viewpoint) -> str:
    """The keeper of a stored Plot, if it has no part in this play unless it pays for it."""
    for force in survey.in_force("store"):
        keeper = force.at.source
        stored = survey.is_on(force, at.source)
        if stored and keeper not in at.cards and keeper not in _involved(survey.state):
            return keeper
    return ""


def _involved(state: State) -> Iterator[str]:
    """Those that act in what is under way or are its objects, and the hosts of its Resources."""
    used = [made.at.source for made in state.pending]
    for made in state.pending:
        yield from (*made.payers, *state.named_aloud(made))
    if attack := state.attack:
        used += [at.source for at in attack.used]
        yield from (attack.target, *attack.on_side("lead", "aid", "oppose"), *attack.payers)
        for each in state.lasting:
            if state.play_of(each).lasts == "attack":
                yield from each.payers
    yield from (state.links[card] for card in used if card in state.links)
