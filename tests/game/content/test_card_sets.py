import pytest

from game.content import modes, packs
from game.errors import BadInputError
from game.session import deal_codes
from tools.deals import dealt

CLASSIC = """
base: second
illuminati: [{name: Aardvarks, set: Zoo, power: 9, transferable: 9, income: 9, goal: {kind: power, amount: 9}}]
groups: [{name: Ants, set: zoo, power: 1, resistance: 1, income: 1}]
"""  # noqa: E501
INWO = """
base: inwo
illuminati: [{name: Aardvarks, set: Zoo, power: 9}]
groups: [{name: Ants, set: zoo, power: 1, resistance: 1}]
"""
GAMES = [
    ("servants", CLASSIC, {}),
    ("classic", CLASSIC, {}),
    ("solitaire", INWO, {"stoppers": "true"}),
    ("inwo", INWO, {}),
    ("inwo", INWO, {"decks": "shared"}),
]


def written(folder, text):
    (folder / "pack.yaml").write_text(text)
    return str(folder / "pack.yaml")


@pytest.mark.parametrize(("mode", "text", "options"), GAMES, ids=[game[0] for game in GAMES])
def test_a_new_set_changes_no_deal_until_it_is_asked_for(tmp_path, mode, text, options):
    larger = options | {"pack": written(tmp_path, text)}
    assert dealt(modes.set_up(mode, larger), 5) == dealt(modes.set_up(mode, options), 5)
    asked = modes.set_up(mode, larger | {"sets": " ZOO, "})
    assert {"Aardvarks", "Ants"} <= asked.pack.cards.keys()
    assert deal_codes.encode(asked, 5) == ""


def test_a_set_that_the_pack_lacks_is_refused_by_name(tmp_path):
    with pytest.raises(BadInputError, match='no set "zo" to add; did you mean "zoo"'):
        modes.set_up("classic", {"pack": written(tmp_path, CLASSIC), "sets": "zo"})


def test_what_a_version_1_pack_calls_an_expansion_is_in_the_set_of_stoppers(tmp_path):
    text = "base: inwo\nchanges: [{name: Hoax, expansion: Yes}, {name: Apathy, expansion: false}]"
    cards = packs.load(written(tmp_path, text)).cards
    sets = [cards[name].card_set for name in ("Hoax", "Apathy", "Nevermore!", "Texas")]
    assert sets == ["stoppers", "base", "stoppers", "base"]
