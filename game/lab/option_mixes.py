"""Seeded mixes of INWO's options, for trying the rules under all of them."""

from dataclasses import replace

from game.content.inwo.deck_draft import DECK_SIZE
from game.content.inwo.options import COLLECTIONS
from game.content.modes import Setup, set_up
from game.rules.core.chance import Stream
from game.rules.inwo.cards import CardKind, Pack
from game.rules.inwo.options import SWITCHES, DeckList
from game.rules.inwo.rivals.setup import PLAYERS

_EITHER = ("true", "false")
_SETS = ("", "assassins", "subgenius", "assassins,subgenius")
_SOLITAIRE_SWITCHES = (
    *("rival_cards", "choices", "lone_powers", "useful_plots", "strikes", "suspicion"),
    *("trading", "preview", "solidarity", "connections", "leaks", "tokens_lapse"),
)
_GROUPS_IN_A_DECK = 14
_RESOURCES_IN_A_DECK = 4


def mixed_setup(seed: int, **fixed: object) -> Setup:
    whim = Stream(seed)
    pairs = {name: whim.pick(_EITHER) for name in (*SWITCHES, "stoppers")}
    pairs |= {"decks": whim.pick(("own", "shared")), "turns": whim.pick(("standard", "shared"))}
    pairs |= {"players": str(whim.pick(PLAYERS))} | {k: str(value) for k, value in fixed.items()}
    if pairs["turns"] == "shared":
        pairs = {name: whim.pick(_EITHER) for name in ("more_action", "shorter_plots")} | pairs
    setup = set_up("inwo", {"sets": whim.pick(_SETS)} | pairs)
    options = setup.options
    if not options.sets or options.decks != "own" or "lineup" in fixed:
        return setup
    return with_mixed_decks(setup, whim)


def mixed_solitaire(seed: int, **fixed: object) -> Setup:
    whim = Stream(seed)
    pairs = {name: whim.pick(_EITHER) for name in (*SWITCHES, *_SOLITAIRE_SWITCHES)}
    pairs |= {"sets": whim.pick(_SETS), "collection": whim.pick(COLLECTIONS)}
    return set_up("solitaire", pairs | {name: str(value) for name, value in fixed.items()})


def with_mixed_decks(setup: Setup, whim: Stream) -> Setup:
    lineup = tuple(_mixed_deck(setup.pack, whim) for _ in range(setup.players))
    return replace(setup, options=replace(setup.options, lineup=lineup))


def _mixed_deck(pack: Pack, whim: Stream) -> DeckList:
    """About half of it is from the expansions, which the ready-made decks hardly use."""

    def some(kind: CardKind, count: int) -> list[str]:
        every = pack.of_kind(kind)
        added = [name for name in every if pack.cards[name].expansion] or every
        return [whim.pick(whim.pick((every, added))) for _ in range(count)]

    cards = some("group", _GROUPS_IN_A_DECK) + some("resource", _RESOURCES_IN_A_DECK)
    cards += some("plot", DECK_SIZE - 1 - len(cards))
    return DeckList("Mixed", some("illuminati", 1)[0], tuple(sorted(cards)))
