"""What must hold at every decision of seeded games, from a deal and from a busy table."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.random_bot import RandomBot
from game.content import modes, ranks
from game.rules.core.engine import Game
from game.rules.inwo import card_figures
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.survey import Survey
from game.storage import saves
from tests.support.bulk import slow_but
from tests.support.inwo import POOL, busy_table
from tests.support.inwo_soundness import assert_sound_alone
from tests.support.redeal import on_show


def deals(quick, seeds, quick_ranks=()):
    """Seeds of the game as written, and then each rank with a seed of its own."""
    ranked = [(rank, rank) for rank in range(1, ranks.HIGHEST + 1)]
    in_a_hurry = [*((seed, 0) for seed in quick), *((rank, rank) for rank in quick_ranks)]
    return slow_but(in_a_hurry, [*((seed, 0) for seed in seeds), *ranked])


def positions(seed, rank=0):
    """The game at each decision of random play, and at its end."""
    if rank:
        game = modes.set_up("solitaire", {"rank": str(rank)}).game(seed)
        game.advance()
    elif seed % 3:
        game = busy_table(seed).game
    else:
        pairs = {"copies": str(1 + seed % 4), "rival_cards": str(seed % 2 == 0)}
        pairs["sets"] = ("", "assassins,subgenius", "assassins", "subgenius")[seed // 3 % 4]
        game = modes.set_up("solitaire", pairs).game(seed)
        game.advance()
    bot = RandomBot(seed)
    while game.decision:
        yield game
        game.apply(bot.choose(game.state.view(0), game.decision))
    yield game


@pytest.mark.parametrize("deal", deals(range(18), range(120), [1, 10]))
def test_cards_structure_and_tokens_stay_sound_and_the_game_ends(deal):
    for decisions, game in enumerate(positions(*deal)):
        assert_sound_alone(game.state)
        assert decisions < 1500
        assert game.decision is None or len(game.decision.choices) > 1
    assert game.state.outcome
    assert (game.state.steps, game.state.pending, game.state.attack) == ([], (), None)


@pytest.mark.parametrize("deal", deals(range(3), range(12)))
def test_every_offered_choice_applies_and_first_choices_end_the_game(deal):
    for number, game in enumerate(positions(*deal)):
        for choice in game.decision.choices if game.decision else ():
            trial = game.copy()
            trial.apply(choice)
            assert_sound_alone(trial.state)
        if number % 20 == 0:
            trial = game.copy()
            for _ in range(400):
                if trial.decision:
                    trial.apply(trial.decision.choices[0])
            assert trial.state.outcome


@pytest.mark.parametrize("deal", deals([0], range(9)))
def test_saving_and_loading_at_any_decision_changes_nothing(deal, tmp_path):
    """A loaded state has worked nothing out yet, so this also shows that no memo goes stale."""
    path = tmp_path / "save.json"
    for game in positions(*deal):
        save = saves.Save("solitaire", deal[0], game.state, [], [])
        saves.write(path, save)
        loaded = saves.read(path)
        assert loaded == save
        resumed = Game(RULEBOOK, loaded.state)
        assert resumed.advance() == []
        assert resumed.decision == game.decision
        if game.decision:
            choice = game.decision.choices[-1]
            assert resumed.apply(choice) == game.copy().apply(choice)


@pytest.mark.parametrize("deal", deals(range(0, 18, 3), range(0, 18, 3)))
def test_a_view_tells_nothing_of_the_decks_or_the_dice(deal):
    for game in positions(*deal):
        state, other = game.state, game.state.copy()
        shown = on_show(state)
        hidden = state.group_deck[: len(state.group_deck) - len(shown)]
        other.plot_deck, other.group_deck = state.plot_deck[::-1], hidden[::-1] + shown
        other.chance.dice.next()
        view = state.view(0)
        assert view == other.view(0)
        assert not {*state.plot_deck, *hidden} - {*state.looking} & {*view.pack.cards}


@pytest.mark.parametrize("seed", range(1, 30, 3))
def test_with_every_effect_gone_each_card_is_as_printed(seed):
    for game in positions(seed):
        bare = {key: replace(card, abilities=()) for key, card in game.state.pack.cards.items()}
        state = replace(game.state, lasting=(), pack=replace(game.state.pack, cards=bare))
        for card in state.active.structure.nodes:
            assert (
                card_figures.figures(Survey(state), card)
                == POOL.cards[state.card(card).name].figures
            )


def test_every_rule_of_the_solitaire_game_is_named_by_a_test():
    tests = Path(__file__).parents[4]
    manual = (tests.parent / "docs" / "solitaire.md").read_text(encoding="utf-8")
    rules = re.findall(r"^\| L(\d(?:\.\d[a-i]?)?) ", manual, re.MULTILINE)
    sources = "".join(path.read_text(encoding="utf-8") for path in tests.rglob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", sources))
    assert len(rules) == 38
    assert [rule for rule in rules if f"_l{rule.replace('.', '_')}_" not in names] == []
    assert [number for number in range(1, 13) if f"test_e{number}_" not in names] == []
