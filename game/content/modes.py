"""The games that can be played: for each, its rules and the ways to begin one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from game.content import card_sets, packs
from game.content import document as documents
from game.content.classic import options as classic_options
from game.content.classic import positions as classic_positions
from game.content.common_schema import ScenarioHead
from game.content.document import Document
from game.content.inwo import options as inwo_options
from game.content.inwo import positions as inwo_positions
from game.content.validation import Location, Schema
from game.errors import BadInputError
from game.rules.classic.cards import Pack as ClassicPack
from game.rules.classic.options import Options as ClassicOptions
from game.rules.classic.rivals import rulebook as rivals_rules
from game.rules.classic.rivals import setup as rivals_setup
from game.rules.classic.servants import rulebook as servants_rules
from game.rules.classic.servants import setup as servants_setup
from game.rules.classic.state import State as ClassicState
from game.rules.core.engine import Game, Rulebook, S
from game.rules.inwo.cards import Pack as InwoPack
from game.rules.inwo.rivals import rulebook as inwo_rules
from game.rules.inwo.rivals import setup as inwo_setup
from game.rules.inwo.solitaire import rulebook as solitaire_rules
from game.rules.inwo.solitaire import setup as solitaire_setup
from game.rules.inwo.state import State as InwoState


@dataclass(frozen=True)
class Mode(Generic[S]):
    name: str
    rulebook: Rulebook[S]
    # From a pack, options and a seed.
    deal: Callable[[Any, Any, int], S]
    options_spec: type[Schema]
    # From the options as they were written at a place in a document, to options and their pack.
    resolve_options: Callable[[Document, Location, Any], tuple[Any, Any]]
    set_out: Callable[[Document, Path], tuple[ScenarioHead, S]]
    # The whole pack that a game was dealt from.
    pack_of: Callable[[S], Any]
    # What a pack lacks for a game with some options.
    shortages: Callable[[Any, Any], Iterable[str]]


@dataclass(frozen=True)
class Setup:
    """All that a deal needs but its seed. It names its mode, so that it can go to a worker."""

    mode: str
    pack: Any
    options: Any

    @property
    def players(self) -> int:
        return int(self.options.players) if self.mode in SEATS else 1

    def game(self, seed: int) -> Game[Any]:
        mode = MODES[self.mode]
        return Game(mode.rulebook, mode.deal(self.pack, self.options, seed))

    def problems(self) -> list[str]:
        """Why it cannot be dealt. A player's pack may have changed since the options were set."""
        options = self.options
        named = [options.illuminati, *getattr(options, "listed", ())]
        if isinstance(options, ClassicOptions):
            named += [*options.rule_cards, *options.retinue, *options.specials]
        for side in filter(None, (*options.lineup, *getattr(options, "stock", ()))):
            named += [side] if isinstance(side, str) else [side.illuminati, *side.cards]
        gone = [name for name in dict.fromkeys(named) if name and name not in self.pack.cards]
        lacking = MODES[self.mode].shortages(self.pack, options)
        return [*lacking, *(f'the pack no longer has "{name}"' for name in gone)]


def set_up(mode: str, pairs: Mapping[str, str], players: int | None = None) -> Setup:
    if players and mode in SEATS:
        pairs = {**pairs, "players": str(players)}
    elif players not in (None, 1):
        raise BadInputError(f"--players: {mode} has one seat")
    document = documents.of_options(pairs)
    written = document.require(MODES[mode].options_spec)
    options, pack = MODES[mode].resolve_options(document, (), written)
    return Setup(mode, pack, options)


def _reloaded(mode: str, game: type[packs.P], options: Any) -> packs.P:
    pack = card_sets.only(packs.of_game(game, options.pack, sets=options.sets), options.sets)
    if problems := Setup(mode, pack, options).problems():
        raise BadInputError(*(f"{options.pack}: {problem}" for problem in problems))
    return pack


SERVANTS = Mode[ClassicState](
    "servants",
    servants_rules.RULEBOOK,
    servants_setup.deal,
    classic_options.OptionsSpec,
    classic_options.resolve,
    classic_positions.set_out,
    lambda state: state.pack,
    classic_options.shortages,
)
SOLITAIRE = Mode[InwoState](
    "solitaire",
    solitaire_rules.RULEBOOK,
    solitaire_setup.deal,
    inwo_options.OptionsSpec,
    inwo_options.resolve,
    inwo_positions.set_out,
    lambda state: _reloaded("solitaire", InwoPack, state.options),
    inwo_options.shortages,
)
CLASSIC = Mode[ClassicState](
    "classic",
    rivals_rules.RULEBOOK,
    rivals_setup.deal,
    classic_options.RivalsOptionsSpec,
    classic_options.resolve_for_rivals,
    classic_positions.set_out_rivals,
    lambda state: _reloaded("classic", ClassicPack, state.options),
    classic_options.shortages_for_rivals,
)
INWO = Mode[InwoState](
    "inwo",
    inwo_rules.RULEBOOK,
    inwo_setup.deal,
    inwo_options.RivalsOptionsSpec,
    inwo_options.resolve_for_rivals,
    inwo_positions.set_out_rivals,
    lambda state: _reloaded("inwo", InwoPack, state.options),
    inwo_options.shortages,
)
MODES: dict[str, Mode[Any]] = {mode.name: mode for mode in (SERVANTS, SOLITAIRE, CLASSIC, INWO)}
# The numbers of players that the modes for several take.
SEATS = {CLASSIC.name: rivals_setup.PLAYERS, INWO.name: inwo_setup.PLAYERS}
