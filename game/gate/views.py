"""The types of the table in a sight, for those who may not import a game's state.

A view has the class of its game's state, so that the rules can be asked about it. But it is a copy
with the hidden cards face down, no steps, and dice that say nothing of the game's.
"""

from game.rules.classic.state import Deal, Share, Use
from game.rules.classic.state import State as ClassicView
from game.rules.core.engine import S as V
from game.rules.inwo.state import State as InwoView

__all__ = ["ClassicView", "Deal", "InwoView", "Share", "Use", "V"]
