"""Dealing a solitaire game (L1)."""

from collections import Counter

import pytest

from game.rules.core.chance import Chance
from game.rules.core.engine import Game
from game.rules.inwo.options import Options
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.solitaire.setup import deal, shuffled_decks
from game.rules.inwo.survey import Survey
from tests.support.inwo import BASE_POOL

SEEDS = range(40)


def listing(*names):
    return Options(collection="mine.yaml", listed=names)


def names(state, cards=None):
    return [state.card(key).name for key in (state.pack.cards if cards is None else cards)]


def collection(options, seed=0):
    return shuffled_decks(BASE_POOL, options, Chance.seeded(seed).cards)


def opened_with(plot):
    return deal(BASE_POOL, listing("Pentagon", *[plot] * 20), 0)


def test_l1_1_the_pool_is_the_base_set():
    kinds = Counter(card.kind for card in BASE_POOL.cards.values() if not card.expansion)
    assert kinds == {"illuminati": 9, "group": 167, "resource": 36, "plot": 200}


def test_l1_1_plots_lie_apart_from_groups_and_resources():
    states = [deal(BASE_POOL, Options(), seed) for seed in SEEDS]
    assert {s.card(key).kind for s in states for key in s.plot_deck} == {"plot"}
    assert {s.card(key).kind for s in states for key in s.group_deck} == {"group", "resource"}


def test_l1_1_the_seed_decides_the_shuffle():
    decks = [deal(BASE_POOL, Options(), seed).group_deck for seed in (1, 1, 2)]
    assert decks[0] == decks[1] != decks[2]


def test_l1_1_the_whole_collection_has_every_card_as_often_as_asked():
    groups, _ = collection(Options(collection="whole", copies=2))
    assert Counter(groups) == dict.fromkeys(BASE_POOL.of_kind("group", "resource"), 2)


def test_l1_1_a_starter_is_a_small_random_part_of_the_pool():
    one, other = (set(collection(Options(), seed)[0]) for seed in (1, 2))
    assert 1 + 15 <= len(one) < (167 + 36) / 2
    assert one != other


def test_l1_1_a_listed_collection_is_dealt_as_listed():
    state = deal(BASE_POOL, listing("UFOs", "Texas", "Texas", "Mossad", "Hoax", "Hoax"), 0)
    assert Counter(names(state)) == {"UFOs": 1, "Texas": 2, "Mossad": 1, "Hoax": 2}


def test_l1_1_the_default_collection_brings_two_copies_of_a_group_in_most_games():
    def repeats_a_group(state):
        groups = names(state, state.pack.of_kind("group"))
        return len(set(groups)) < len(groups)

    assert sum(repeats_a_group(deal(BASE_POOL, Options(), seed)) for seed in SEEDS) > len(SEEDS) / 2


def test_l1_1_one_copy_of_each_card_brings_no_duplicate():
    for seed in SEEDS:
        dealt = names(deal(BASE_POOL, Options(copies=1), seed))
        assert len(set(dealt)) == len(dealt)


def test_l1_1_cards_that_need_a_rival_are_dealt_unless_left_out():
    def dealt(options):
        return {name for seed in SEEDS for name in names(deal(BASE_POOL, options, seed))}

    useless = {"I Lied", "Logic Bomb", "Vultures", "Fratricide", "Soulburner", "The Frog God"}
    assert dealt(Options()) & useless
    without = dealt(Options(rival_cards=False))
    assert not without & useless
    assert not any(BASE_POOL.cards[name].needs_rival for name in without)


def test_l1_1_a_group_whose_ability_needs_a_rival_is_never_left_out():
    groups, _ = collection(Options(collection="whole", rival_cards=False))
    assert set(BASE_POOL.of_kind("group")) <= set(groups)


def test_l1_2_any_illuminati_can_be_dealt():
    dealt = {deal(BASE_POOL, Options(), seed).active.illuminati for seed in range(100)}
    assert dealt == set(BASE_POOL.of_kind("illuminati"))


def test_l1_2_choosing_the_illuminati_leaves_the_decks_as_they_are():
    dealt = deal(BASE_POOL, Options(), 7)
    for name in BASE_POOL.of_kind("illuminati"):
        chosen = deal(BASE_POOL, Options(illuminati=name), 7)
        assert chosen.active.illuminati == name
        assert (chosen.group_deck, chosen.plot_deck) == (dealt.group_deck, dealt.plot_deck)


def test_l1_3_one_group_joins_free():
    for seed in SEEDS:
        state = deal(BASE_POOL, Options(), seed)
        (puppet,) = state.active.structure.groups
        assert state.card(puppet).kind == "group"
        assert state.master_of(puppet) == state.active.illuminati
        assert state.tokens == {}


def test_l1_3_resources_above_the_first_group_leave_the_game():
    states = [deal(BASE_POOL, listing("Texas", *["Mercenaries"] * 3), seed) for seed in SEEDS]
    assert {len(state.group_deck) for state in states} == {0, 1, 2, 3}
    for state in states:
        assert state.active.in_play[1:] == ("Texas",)
        assert state.discards == ()


def test_l1_4_l1_6_each_deck_has_fifteen_cards_and_the_rest_leave_the_game():
    for seed in SEEDS:
        state = deal(BASE_POOL, Options(rival_cards=bool(seed % 2)), seed)
        assert (len(state.group_deck), len(state.plot_deck)) == (15, 15)
        assert len(state.pack.cards) == 1 + (1 + 15) + (1 + 15)


def test_l1_5_a_goal_becomes_an_alternative_goal():
    player = opened_with("Hail Eris!").active
    assert (player.goals, player.plots) == (("Hail Eris!",), ())


def test_l1_5_a_new_world_order_is_in_force():
    state = opened_with("Gun Control")
    assert Survey(state).power("Pentagon") == 6 + 3
    assert state.active.plots == ()


@pytest.mark.parametrize("plot", ["Earthquake", "Sniper"])
def test_l1_5_a_disaster_or_assassination_is_discarded_and_not_replaced(plot):
    state = opened_with(plot)
    assert (state.discards, state.active.plots, state.attack) == ((plot,), (), None)
    assert len(state.plot_deck) == 15


def test_l1_5_any_other_plot_starts_the_hand():
    assert opened_with("Martial Law").active.plots == ("Martial Law",)


def test_l1_4_l2_7_an_idle_player_loses_after_fifteen_turns():
    game = Game(RULEBOOK, deal(BASE_POOL, listing("Bavarian Illuminati", *["Dentists"] * 20), 0))
    game.advance()
    while game.decision:
        game.apply(game.decision.choices[0])
    assert (game.state.turn.number, game.state.outcome.winners) == (15, ())
