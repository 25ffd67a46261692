"""The questions that the card FAQ's rulings bring, as a person answers them at the table."""

from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, place, sit_down

GNOMES, NETWORK = "Gnomes of Zurich", "The Network"
PRIZE, WORM, PLANS = "Nobel Peace Prize", "The Internet Worm", "Stealing the Plans"
THIRD = seat("Joggers", illuminati=NETWORK, tokens=0)


def test_a_claim_that_hangs_on_a_die_says_so(driver, monkeypatch):
    kills = ["Republicans", "Gun Lobby", "Texas", "Germany"]
    groups = ("Bill Clinton", "Democrats", "Feminists", "Italy")
    first = seat(*groups, tokens=0, plots=["Power to the People"], kills=kills)
    second = seat("Dentists", illuminati=GNOMES, tokens=0)
    session = sit_down(driver, first, second, THIRD, people=(0,), dice=[1])
    click(driver, "end_turn")
    go_on(driver)
    assert "die falls your way" in " ".join(words_on_screen(driver, monkeypatch).split())
    click(driver, "claim")
    assert session.view().outcome.winners == (0,)


def test_the_captor_of_a_second_prize_picks_which_group_loses_one(driver):
    def prized(name, **keys):
        return {"name": name, "plots": [PRIZE], **keys}

    first = seat(prized("Fnord Motor Company"))
    far = ("Texas", "Italy > Texas", prized("Red Cross", master="Italy"))
    second = seat(*far, illuminati=GNOMES, tokens=0)
    session = sit_down(driver, first, second, THIRD, people=(0,), dice=[1, 1])
    click(driver, "card:Bavarian Illuminati", "seat.1", "card:Red Cross", "declare")
    go_on(driver)
    place(driver)
    click(driver, "card:Red Cross")
    assert [each.at.cards for each in session.view().lasting] == [("Fnord Motor Company",)]


def test_unseen_discards_are_scavenged_without_being_named(driver, monkeypatch):
    first = seat("Texas*", plots=[WORM, PLANS])
    second = seat("Dentists", illuminati=GNOMES, tokens=0, plot_deck=["Volcano"] * 3)
    session = sit_down(driver, first, second, THIRD, people=(0,))
    click(driver, f"card:{WORM}", "play", "rival.1")
    assert "Volcano" not in words_on_screen(driver, monkeypatch)
    click(driver, f"card:{PLANS}")
    view = session.view(0)
    assert [view.card(card).name for card in view.players[0].plots] == ["Volcano"]


def test_a_plot_from_hand_is_picked_to_make_up_an_empty_deck(driver):
    saucer = {"resources": ["Flying Saucer"], "waiting": ["Xanadu"]}
    first = seat("Texas", plots=["Sniper", "Volcano"], plot_deck=[], **saucer)
    session = sit_down(driver, first, seat("Dentists", illuminati=GNOMES), THIRD, people=(0,))
    click(driver, "card:Flying Saucer", "play")
    click(driver, "card:Sniper")
    go_on(driver)
    assert session.view(0).players[0].plots == ("Volcano",)


def test_the_resource_that_the_warehouse_fetches_can_be_hidden_in_it(driver, monkeypatch):
    first = seat("Texas", waiting=["Warehouse 23"], group_deck=["Crystal Skull"])
    session = sit_down(driver, first, seat("Dentists", illuminati=GNOMES), THIRD, people=(0,))
    click(driver, "card:Warehouse 23", "bring_out")
    go_on(driver)
    click(driver, "card:Crystal Skull")
    assert "Crystal Skull" in words_on_screen(driver, monkeypatch)
    click(driver, "option.stash")
    assert session.view(0).players[0].stash == ("Crystal Skull",)
