"""Twists and perks as data: the options that name them, their words, and a pack's own."""

import re
from collections import Counter

import pytest

from game.content import modes, packs
from game.content.classic import rule_words
from game.content.classic.card_gist import gists
from game.content.classic.card_text import rules_text
from game.errors import BadInputError
from tests.support.positions import BAVARIA, dealt
from tests.support.rule_cards import PERKS, SECOND, TWISTS


def own_pack(folder, ability, name="Leap Year"):
    path = folder / "pack.yaml"
    path.write_text(f"base: second\ntwists: [{{name: '{name}', abilities: [{ability}]}}]")
    return str(path)


def test_there_are_twists_of_each_severity_and_builds_to_make_from_the_first_run():
    twists, perks = ([SECOND.cards[key] for key in keys] for keys in (TWISTS, PERKS))
    assert sum(card.severity > 0 for card in twists) >= 30
    assert len(perks) >= 30
    assert all(card.quip for card in twists + perks)
    assert {card.severity for card in twists if card.tier == 0} >= {1, 2, 3}
    builds = Counter(card.build for card in perks if card.tier == 0)
    assert min(builds[build] for build in ("bankers", "fanatics", "gamblers")) >= 3


@pytest.mark.parametrize("preset", ["second", "deluxe"])
def test_a_game_holds_only_the_rule_cards_that_it_names(preset):
    plain = modes.set_up("servants", {"preset": preset})
    named = {"twists": "blood moon, recession", "perks": "MULLIGAN"}
    setup = modes.set_up("servants", {"preset": preset} | named)
    assert setup.options.rule_cards == ("Blood Moon", "Recession", "Mulligan")
    assert setup.pack.cards.keys() - plain.pack.cards.keys() == set(setup.options.rule_cards)
    assert setup.game(5).state.deck == plain.game(5).state.deck


@pytest.mark.parametrize(
    ("pairs", "problem"),
    [
        ({"twists": "Blood Mon"}, 'did you mean "Blood Moon"'),
        ({"twists": "Mulligan"}, "Mulligan"),
        ({"perks": "Mulligan, mulligan"}, "listed twice"),
        ({"retinue": "Bribery"}, "Bribery"),
        ({"specials": "CIA"}, "CIA"),
    ],
)
def test_a_wrong_name_is_refused(pairs, problem):
    with pytest.raises(BadInputError, match=problem):
        modes.set_up("servants", pairs)


def test_a_retinue_and_specials_come_out_of_the_deck():
    table = dealt(3, illuminati=BAVARIA, retinue="Hipsters, cia", specials="Bribery")
    assert {table.structure.nodes[card].master for card in ("Hipsters", "CIA")} == {BAVARIA}
    assert table.state.active.hand[0] == "Bribery"
    assert not {"Hipsters", "CIA", "Bribery"} & {*table.state.deck, *table.state.pool}


def test_a_retinue_with_no_arrows_overflows_into_the_uncontrolled():
    table = dealt(retinue="Hipsters, Morticians, Preppers, Spammers, Bloggers")
    assert len(table.structure.groups) == 4
    assert "Bloggers" in table.state.pool


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "Ratings Week",
            "Media Groups have double their printed Resistance.",
            "Media: double Resistance",
        ),
        (
            "Gift Register",
            "You may spend at most 3 MB on an attack on any Group.",
            "Bribes up to 3 MB",
        ),
        (
            "Witness Protection",
            "Your Groups of Power 2 or less have +20 defence against attacks to destroy them.",
            "Power 2 or less: +20 defence",
        ),
        (
            "Stamp Duty",
            "Your Illuminati loses 2 MB when your attack takes control of a Group.",
            "Each capture: \N{MINUS SIGN}2 MB",
        ),
    ],
)
def test_the_words_come_from_the_entries(name, text, words):
    card = SECOND.cards[name]
    assert (rules_text(card), gists(card)[0].words) == ([text], words)


def test_every_condition_stands_before_its_effect_and_apart_from_it():
    for card in (SECOND.cards[key] for key in (*TWISTS, *PERKS)):
        for ability in card.abilities:
            named = ability.alignments or ability.per or ability.led_by or ability.when
            if named or ability.power_from or ability.power_below:
                for words, _ in rule_words.gist(card.kind, ability):
                    condition, effect = words.split(": ")
                    assert not re.search(r"[+\N{MINUS SIGN}]\d", condition), words
                    assert "Power" not in effect, words


def test_a_pack_adds_a_twist_of_its_own(tmp_path):
    pack = own_pack(tmp_path, "{effect: action_change, amount: 2}")
    assert dealt(pack=pack, twists="Leap Year").state.turn.actions == 4


@pytest.mark.parametrize(
    ("ability", "problem"),
    [
        ("{effect: tax, amount: 1}", "works only on: group"),
        ("{effect: gain_money, amount: 1}", 'needs "when"'),
        ("{effect: bribe_cap, amount: -1}", "no amount below 0"),
        ("{effect: extra_action, when: loss}", "waits only for"),
        ("{effect: no_aid, power_from: 3, power_below: 3}", "no Group has such a Power"),
        ("{effect: gain_money, amount: 1, when: start, power_from: 1}", "concerns no Group"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused(tmp_path, ability, problem):
    with pytest.raises(BadInputError, match=problem):
        packs.load(own_pack(tmp_path, ability))


def test_a_name_that_no_option_could_list_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="no comma"):
        packs.load(own_pack(tmp_path, "{effect: no_aid}", name="Now, Then"))
