import json
from argparse import Namespace

import pytest

from game.cli import check
from game.content import card_sets, expansions, modes, packs, scenarios
from game.content.document import Document
from game.content.inwo import decks
from game.content.pack_files import yaml_files
from game.errors import BadInputError
from game.resources import DATA
from game.rules.inwo.options import Options
from game.session import deal_codes
from game.storage import saves
from tests.support.inwo import BASE_POOL, POOL
from tests.support.inwo_rivals import among
from tools.deals import dealt

BOTH = "assassins,subgenius"
CHURCH, SOCIETY = "Church of the SubGenius", "Society of Assassins"
STOPPERS = {name for name, card in POOL.cards.items() if card.card_set == "stoppers"}


def own_pack(folder, text):
    (folder / "mine.yaml").write_text(f"base: inwo\n{text}")
    return str(folder / "mine.yaml")


def church_deck(folder):
    cards = decks.ready_made(BASE_POOL, 1)[0].cards
    (folder / "deck.txt").write_text("\n".join((CHURCH, *cards)))
    return folder / "deck.txt"


@pytest.mark.parametrize(
    ("sets", "count"), [((), 0), (("assassins",), 14), (("subgenius",), 1), (BOTH.split(","), 15)]
)
def test_a_set_brings_its_own_stoppers_whatever_the_switch_says(sets, count):
    assert len(STOPPERS & {*POOL.in_game(Options(sets=sets))}) == count
    assert STOPPERS.issubset(POOL.in_game(Options(sets=sets, stoppers=True)))


def test_the_sultan_is_the_stopper_of_subgenius():
    printed_in = [
        card_sets.printed_in(POOL, name) for name in ("Sultan of Slack", "Apathy", "Hoax")
    ]
    assert printed_in == ["subgenius", "assassins", "base"]


def test_a_game_without_the_sets_is_dealt_from_a_pack_that_never_read_them():
    pack = modes.set_up("inwo", {}).pack
    assert pack is BASE_POOL
    assert len(pack.cards) == 412 + 15
    assert "SubGenius" not in pack.attributes
    assert pack.cards == card_sets.only(POOL, ()).cards


@pytest.mark.slow
@pytest.mark.parametrize("name", expansions.shipped())
def test_a_set_stands_without_the_other_and_its_files_hold_all_its_cards(name):
    assert packs.load("inwo", sets=[name]).cards == card_sets.only(POOL, [name]).cards
    assert any(expansions.of_file(path) == name for path in yaml_files(DATA / "packs" / "inwo"))


@pytest.mark.parametrize("mode", ["inwo", "solitaire"])
def test_a_code_carries_the_sets(mode):
    setup = modes.set_up(mode, {"sets": BOTH})
    assert deal_codes.decode(deal_codes.encode(setup, 3)) == (setup, 3)


def test_a_code_carries_an_illuminati_of_a_set():
    setup = modes.set_up("solitaire", {"sets": BOTH, "illuminati": CHURCH})
    assert deal_codes.decode(deal_codes.encode(setup, 3)) == (setup, 3)


@pytest.mark.parametrize(
    ("mode", "options"), [("inwo", {"decks": "shared"}), ("solitaire", {"collection": "starter"})]
)
def test_a1_one_big_deck_and_the_starter_collection_draw_on_the_sets(mode, options):
    setup = modes.set_up(mode, options | {"sets": BOTH})
    cards = [card for seed in range(3) for card in setup.game(seed).state.pack.cards.values()]
    assert {"assassins", "subgenius"} <= {card.card_set for card in cards}


def test_a_deck_in_the_lineup_turns_on_the_set_that_it_needs(tmp_path):
    setup = modes.set_up("inwo", {"lineup": str(church_deck(tmp_path)), "sets": "assassins"})
    assert setup.options.sets == ("assassins", "subgenius")
    assert setup.game(1).state.players[0].illuminati == CHURCH


def test_check_tells_which_set_a_deck_needs(tmp_path, capsys):
    check.run(Namespace(path=church_deck(tmp_path), pack="inwo"))
    assert capsys.readouterr().out.endswith("; it needs sets=subgenius\n")


def test_a_collection_and_a_scenario_tell_which_set_a_card_needs(tmp_path):
    (tmp_path / "box.yaml").write_text(f"collection: [Texas, {SOCIETY}]")
    with pytest.raises(BadInputError, match="needs the option sets=assassins"):
        modes.set_up("solitaire", {"collection": str(tmp_path / "box.yaml")})
    written = Document("test", {"mode": "solitaire", "players": [{"illuminati": CHURCH}]})
    with pytest.raises(BadInputError, match="needs the option sets=subgenius"):
        scenarios.play(written, tmp_path)


@pytest.mark.slow
def test_a_players_card_and_attribute_win_over_those_of_a_set(tmp_path):
    text = """
attributes: [{name: SubGenius, glyph: weird, colour: "#112233"}]
groups: [{name: The Church of the SubGenius, power: 1, resistance: 2, attributes: [SubGenius]}]
"""
    for sets in ("", BOTH):
        pack = modes.set_up("inwo", {"pack": own_pack(tmp_path, text), "sets": sets}).pack
        assert pack.cards[f"The {CHURCH}"].kind == "group"
        assert CHURCH not in pack.cards
        assert pack.attributes["SubGenius"].colour == "#112233"


@pytest.mark.slow
def test_a_players_set_wins_over_the_shipped_one_of_that_name(tmp_path):
    text = "groups: [{name: Ants, set: Assassins, power: 1, resistance: 1}]"
    setup = modes.set_up("solitaire", {"pack": own_pack(tmp_path, text), "sets": "assassins"})
    in_game = setup.pack.in_game(setup.options)
    assert {*in_game} == {"Ants", *BASE_POOL.cards} - STOPPERS


@pytest.mark.slow
def test_a_players_alignment_wins_over_the_attribute_and_so_over_its_set(tmp_path):
    text = 'alignments: [{name: Subgenius, glyph: weird, colour: "#112233"}]'
    assert card_sets.optional(packs.load(own_pack(tmp_path, text))) == ["assassins"]


@pytest.mark.slow
def test_a_pack_based_on_inwo_has_the_sets_and_may_change_their_cards(tmp_path):
    mine = {"pack": own_pack(tmp_path, f"changes: [{{name: {SOCIETY}, power: 1}}]")}
    assert dealt(modes.set_up("inwo", mine), 5) == dealt(modes.set_up("inwo", {}), 5)
    assert modes.set_up("inwo", mine | {"sets": BOTH}).pack.cards[SOCIETY].power == 1


def stored_pack(state):
    return json.loads(saves.encoded(saves.Save("inwo", 1, state, [], [])))["game"]["state"]["pack"]


def test_a_save_holds_no_card_of_a_set_that_is_not_in_the_game():
    lineup = "Root Access, Prime Time, Evil Eye, Big Tent"

    def saved(sets):
        return stored_pack(modes.set_up("inwo", {"sets": sets, "lineup": lineup}).game(1).state)

    without, beside = saved(""), saved(BOTH)
    assert without.keys() == {"name", "alignments", "attributes", "cards"}
    assert without["cards"] == beside["cards"]


@pytest.mark.parametrize("card", ["Copy Shops", "Go Fish"])
def test_a_save_defines_only_the_cards_that_were_dealt_and_opens_whole(card, tmp_path):
    dealt_cards = [card, "Hoax", "Martyrs"]
    state = among().state
    options = Options(players=3, sets=("assassins", "subgenius"))
    state.pack = POOL.dealt({name: name for name in dealt_cards}, options)
    stored = stored_pack(state)
    assert [*stored["cards"]] == dealt_cards
    assert ("Hoax #0" in state.pack.cards) == (card == "Copy Shops")
    assert ("Volcano" in stored.get("plot_names", ())) == (card == "Go Fish")
    saves.write(tmp_path / "save.json", saves.Save("inwo", 1, state, [], []))
    assert saves.read(tmp_path / "save.json").state.pack == state.pack


def test_a_save_leaves_out_what_a_card_does_not_say():
    stored = stored_pack(among(plots=["Go Fish"]).state)["cards"]["Go Fish"]
    assert "abilities" not in stored
    assert stored["plays"][0]["does"] == [{"kind": "fish", "amount": 2}]
