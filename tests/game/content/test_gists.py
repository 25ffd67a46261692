"""The few words on a card's face are true to its rules, and say when there is more."""

from dataclasses import replace
from typing import get_args

import pytest

from game.content import packs
from game.content.classic import card_gist as classic
from game.content.classic.pack_schema import EFFECT_USAGE, RULE_USAGE
from game.content.gists import Gist
from game.content.inwo import card_gist as inwo
from game.content.inwo import hand_forms
from game.content.inwo.effect_gist import effect_gist
from game.rules.classic import cards as classic_cards
from game.rules.inwo.cards import Goal, GoalKind
from game.rules.inwo.grammar import Clause, Effect, Situation
from game.rules.inwo.vocabulary import Kind

SECOND, INWO = packs.load("second"), packs.load("inwo")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Swiss Bank Account", "+25 MB"),
        ("Murphy's Law", "A roll becomes 12"),
        ("Boy Sprouts", "+3 to control Straight"),
        ("The Mafia", "+3 to control Criminal (+6 leading)"),
        ("The Gnomes of Zurich", "Move money freely, Goal: 150 MB"),
    ],
)
def test_a_classic_card_says_all_that_it_does(name, words):
    assert classic.gists(SECOND.cards[name])[0] == Gist(words, more=False)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Canada", "+10 to control Green if leading"),
        ("Energy Crisis", "Corporate \N{MINUS SIGN}2 Power, Green \N{MINUS SIGN}1 Power/Resist"),
        ("Infobahn", "Computer +10 Power or defence"),
        ("Bank of England", "Draw 2 Plots"),
        ("Cyborg Soldiers", "Linked Group Power \N{MULTIPLICATION SIGN}2"),
        ("Fratricide", "Knock out 2 rivals"),
    ],
)
def test_an_inwo_card_says_all_that_it_does(name, words):
    assert inwo.gists(INWO.cards[name])[0] == Gist(words, more=False)


def test_a_wording_that_drops_a_condition_says_that_there_is_more():
    for gist in inwo.gists(INWO.cards["Canada"]):
        assert gist.more == ("leading" not in gist.words)


@pytest.mark.parametrize("name", ["Trekkies", "Necronomicon", "Interesting Times"])
def test_a_drawback_or_a_second_way_to_play_is_always_marked(name):
    assert all(gist.more for gist in inwo.gists(INWO.cards[name]))


def test_a_lone_player_is_not_told_of_an_ability_that_needs_a_rival():
    gangs = INWO.cards["Cycle Gangs"]
    assert "Disasters" in inwo.gists(gangs)[0].words
    assert inwo.gists(gangs, solo=True)[0] == Gist("+2 to destroy", more=False)


def test_the_words_follow_the_effects_and_not_the_name():
    against = Situation(target=(Clause(traits=("Computer",)),))
    card = replace(
        INWO.cards["Canada"], abilities=(Effect("attack_bonus", amount=3, during=against),)
    )
    assert inwo.gists(card) == (Gist("+3 vs Computer"),)


def test_every_effect_and_goal_that_a_pack_may_use_has_words():
    for kind in get_args(Kind):
        effect = Effect(kind, amount=2)
        assert any(hand_forms.problems(effect)) or effect_gist(effect)[0].words
    for kind in get_args(GoalKind):
        assert inwo.gists(replace(INWO.cards["Fratricide"], goals=(Goal(kind, 2),)))
    plain = SECOND.cards["Texas"]
    for effect in EFFECT_USAGE:
        assert classic.gists(replace(plain, abilities=(classic_cards.Ability(effect, 2),)))
    for effect, usage in RULE_USAGE.items():
        abilities = (classic_cards.Ability(effect, 2),)
        assert classic.gists(replace(plain, kind=usage.on[0], abilities=abilities))
    for kind in get_args(classic_cards.GoalKind):
        assert classic.gists(replace(plain, goal=classic_cards.Goal(kind, 2)))


def test_a_named_card_is_named_at_every_length():
    assert all(
        "Matinee" in gist.words for gist in inwo.gists(INWO.cards["The Stargazing First Lady"])
    )


def test_a_proviso_says_whose_card_it_needs():
    words = inwo.gists(INWO.cards["Rhinestone Church"])[0].words
    assert words == "Power 4 with Rhinestone King, Power 8 with your Rhinestone King"


@pytest.mark.parametrize(
    ("name", "topic", "truth"),
    [
        ("Big Media", "join", "attacks by or on other Media"),
        ("NATO", "join", "attacks by or on Nation"),
        ("Secular Humanists", "Groups", "Your other Groups"),
        ("Moonbase", "Disasters", "most Disasters"),
        ("OPEC", "", "Power is a roll"),
        ("Vampires", "survives", "Captives: Personality survives most Assassinations"),
    ],
)
def test_no_wording_promises_more_or_less_than_the_card_gives(name, topic, truth):
    told = [gist.words for gist in inwo.gists(INWO.cards[name]) if topic in gist.words]
    assert told
    assert all(truth in words for words in told)


def test_a_classic_card_names_its_favourite_at_every_length():
    assert all("Gnomes" in gist.words for gist in classic.gists(SECOND.cards["Chain Letters"]))


def test_a_card_that_helps_some_and_harms_others_never_tells_two_boons_alone():
    several = [g.words for g in inwo.gists(INWO.cards["Peace in Our Time"]) if ", " in g.words]
    assert several
    assert all("\N{MINUS SIGN}1" in words for words in several)


def test_groups_plots_and_resources_of_one_sort_are_its_cards():
    assert inwo.gists(INWO.cards["Stonehenge"])[0].words.endswith("mmune to Magic cards")


@pytest.mark.parametrize(
    ("name", "truth"),
    [
        ("Church of the SubGenius", "Slack"),
        ("S.L.A.K.", "rival's turn"),
        ("The Perennial Candidate", "Gov"),
        ("The Mailroom Saint", "Once"),
        ("Dokstok", "a rival"),
        ("Back to the Drawing Board", "Plots instead of Groups"),
    ],
)
def test_the_point_of_a_card_is_told_at_every_length(name, truth):
    assert all(truth in gist.words for gist in inwo.gists(INWO.cards[name]))
