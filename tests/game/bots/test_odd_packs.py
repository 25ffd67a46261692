"""Any pack that passes `check` can be played by every bot, and shown."""

from itertools import islice

import pytest

from game.bots.roster import BOTS
from game.content import packs
from game.content.modes import set_up
from game.errors import BadInputError
from game.lab.bot_game import BotGame
from game.presentation.portraits.by_game import portrait
from game.session.seating import usual_occupants
from tests.support import odd_packs, own_packs

CLASSIC = """
illuminati:
  - {{name: A, power: {own}, transferable: {own}, income: {own}, goal: {goal}}}
  - {{name: B, power: {own}, transferable: {own}, income: {own}, goal: {goal}}}
  - {{name: C, power: {own}, transferable: 0, income: 0, goal: {goal}, solo: opponent}}
groups:
"""
CLASSIC_GROUP = (
    "  - {{name: G{n}, power: {power}, resistance: {resistance},"
    " income: {income}, arrows: [{arrow}]}}"
)
INWO = """
game: inwo
illuminati:
  - {{name: A, power: {own}, global: {own}, goals: [{goal}]}}
  - {{name: B, power: {own}, global: {own}, goals: [{goal}]}}
groups:
"""
INWO_GROUP = "  - {{name: G{n}, power: {power}, resistance: {resistance}, arrows: [{arrow}]}}"
FIGURES = {
    "feeble": {"own": 0, "power": 0, "resistance": 99, "income": 0},
    "mighty": {"own": 99, "power": 99, "resistance": 0, "income": 99},
    "costly": {
        "own": 9,
        "power": 1,
        "resistance": 0,
        "income": "-99, abilities: [{effect: upkeep, amount: 99}]",
    },
}
GOALS = {
    "classic": [
        "{kind: every_alignment}",
        "{kind: money, amount: 999}",
        "{kind: groups, amount: 999}",
    ],
    "inwo": [
        "{kind: power, amount: 1, every_alignment: true}",
        "{kind: power, amount: 999, discount: 99}",
        "{kind: destroyed, amount: 999}",
    ],
}
GAME_OF = {"servants": "classic", "classic": "classic", "solitaire": "inwo", "inwo": "inwo"}


def bare_pack(mode, figures, goal, groups):
    """It has no alignment, Special or Plot."""
    game = GAME_OF[mode]
    head, group = (INWO, INWO_GROUP) if game == "inwo" else (CLASSIC, CLASSIC_GROUP)
    arrow = "ahead" if FIGURES[figures]["power"] else ""
    lines = [group.format(n=n, arrow=arrow, **FIGURES[figures]) for n in range(groups)]
    text = head.format(goal=GOALS[game][goal], **FIGURES[figures]) + "\n".join(lines)
    return own_packs.write({"pack.yaml": text})


def setup_with(mode, folder):
    options = {"pack": str(folder)} | ({"decks": "shared"} if mode == "inwo" else {})
    return set_up(mode, options, 2 if mode in ("classic", "inwo") else None)


def play(setup, moves):
    """Every bot has a legal choice at each of so many decisions, or until the game ends."""
    for bot in BOTS:
        game = BotGame.dealt(setup, [bot] * setup.players, seed=1)
        made = list(islice(game.moves(), moves if bot != "search" else moves // 4))
        assert game.state.outcome or len(made) >= moves // 4
        assert all(decision.allows(choice) for decision, choice in made)


@pytest.mark.parametrize("mode", GAME_OF)
def test_a_goal_of_every_alignment_in_a_pack_with_none(driver, mode):
    setup = setup_with(mode, bare_pack(mode, "costly", goal=0, groups=4))
    play(setup, moves=24)
    driver.app.deal(setup, 1, usual_occupants(setup.players))
    driver.settle(5)
    assert driver.spots.all


@pytest.mark.slow
@pytest.mark.parametrize("groups", [1, 14])
@pytest.mark.parametrize("goal", range(3))
@pytest.mark.parametrize("figures", FIGURES)
@pytest.mark.parametrize("mode", GAME_OF)
def test_figures_at_their_limits(mode, figures, goal, groups):
    play(setup_with(mode, bare_pack(mode, figures, goal, groups)), moves=60)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("mode", GAME_OF)
def test_shipped_cards_thinned_and_bent(mode, seed):
    folder = odd_packs.write("inwo" if GAME_OF[mode] == "inwo" else "second", seed)
    pack = packs.load_path(folder)
    assert all(portrait(pack, key).face.name for key in pack.cards)
    try:
        setup = setup_with(mode, folder)
    except BadInputError as error:
        assert "the pack needs" in str(error)  # a game may lack its cards
    else:
        play(setup, moves=60)


def test_a_secret_link_that_names_no_card_outlasts_a_capture():
    folder = bare_pack("inwo", "mighty", goal=2, groups=6)
    charm = "{when: [turn], secret: true, lasts: linked, does: [{effect: hand_limit, amount: 1}]}"
    charms = "".join(f"\n  - {{name: Charm {n}, plays: [{charm}]}}" for n in range(6))
    (folder / "charms.yaml").write_text(f"resources:{charms}")
    game = BotGame.dealt(setup_with("inwo", folder), ["random"] * 2, seed=1)
    for _ in game.moves():
        pass
    assert game.state.outcome
