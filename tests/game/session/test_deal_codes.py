import shutil

import pytest

from game.content.modes import set_up
from game.errors import BadInputError
from game.lab.option_mixes import mixed_setup
from game.resources import DATA
from game.rules.core.chance import MAX_SEED
from game.session.deal_codes import decode, encode

DEALS = [
    ("servants", {"difficulty": "hard", "preset": "deluxe", "illuminati": "UFOs"}, 0),
    ("solitaire", {"preset": "inwo2", "illuminati": "Shangri-La", "copies": "1"}, MAX_SEED),
    ("classic", {"players": "8", "illuminati": ",UFOs", "hidden_money": "true"}, 7),
    ("inwo", {"preset": "quick", "players": "2", "lineup": ",The Network"}, 10**6),
]


def dealt(setup, seed):
    game = setup.game(seed)
    return game.advance(), game.state.options, game.state.chance


@pytest.mark.parametrize(("mode", "options", "seed"), DEALS)
def test_a_code_deals_the_same_game_with_the_same_options(mode, options, seed):
    setup = set_up(mode, options)
    assert dealt(*decode(encode(setup, seed))) == dealt(setup, seed)


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_inwo_options_has_a_code(seed):
    setup = mixed_setup(seed, lineup="")
    assert decode(encode(setup, seed))[0].options == setup.options


@pytest.mark.parametrize(
    ("code", "mode", "options"),
    [
        ("ZW03-82F", "servants", {}),
        ("0K13-FYK7", "solitaire", {"deck_size": "20"}),
        ("9N23-04Y0-H3WP-04", "classic", {"preset": "quick", "illuminati": ",UFOs"}),
        ("FM33-XGRC-RFA9-HB53", "inwo", {"preset": "quick", "lineup": ",UFOs"}),
    ],
)
def test_codes_that_people_have_kept_mean_what_they_meant(code, mode, options):
    setup, seed = decode(code)
    assert (setup.mode, setup.options, seed) == (mode, set_up(mode, options).options, 987654)


def test_a_code_may_be_typed_in_any_case_with_spaces_and_look_alikes():
    assert decode(" okl3 fyk7\r\n") == decode("0K13-FYK7")


@pytest.mark.parametrize("typed", ["", "ZW03-82", "ZW03-28F", "ZW03-82U", "Z" * 10_000, "é"])
def test_a_mistyped_code_is_refused(typed):
    with pytest.raises(BadInputError, match="deal code"):
        decode(typed)


def test_a_deal_from_the_players_own_pack_has_no_code(tmp_path):
    shutil.copytree(DATA / "packs" / "second", tmp_path / "mine")
    assert encode(set_up("servants", {"pack": str(tmp_path / "mine")}), 1) == ""
