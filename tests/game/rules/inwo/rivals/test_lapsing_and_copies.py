"""Bonuses whose condition fails (N17.9), and two copies of one Plot (N8.10)."""

from tests.support.inwo import Table
from tests.support.inwo_rivals import among, seat


def turned_peaceful(target="Hollywood", others=(), **keys):
    rival = seat(target, *others, plots=["Kinder and Gentler"])
    table = among("Pentagon*", plots=["Doomsday Suitcase"], rivals=[rival], dice=[1, 1], **keys)
    table.attack("Pentagon", target, "destroy").play("Doomsday Suitcase", way=1)
    while not table.offered("play", "Kinder and Gentler"):
        table.first()
    return table.play("Kinder and Gentler", "Pentagon", way=1)


def test_n17_9_a_boost_goes_back_exposed_when_its_group_loses_the_alignment():
    table = turned_peaceful()
    assert table.needed == 6 - 3 - 10
    assert table.hand(0) == ["Doomsday Suitcase"]
    assert "Doomsday Suitcase" in table.state.exposed
    assert not table.settle().named("attack_rolled")


def test_n17_10_the_boost_is_lost_if_the_change_makes_the_whole_attack_illegal():
    table = turned_peaceful(others=["Vatican City"]).settle()
    assert table.named("attack_cancelled")
    assert table.zone("Doomsday Suitcase") == "discards"


def test_n17_9_a_defensive_boost_goes_back_too():
    rival = seat("Pentagon", plots=["Doomsday Suitcase"])
    table = among("Texas*", plots=["Kinder and Gentler"], rivals=[rival])
    table.attack("Texas", "Pentagon").do("done").to(1).play("Doomsday Suitcase", "Pentagon", way=2)
    table.to(0).play("Kinder and Gentler", "Pentagon", way=1)
    assert table.hand(1) == ["Doomsday Suitcase"]


def test_n17_9_a_lone_player_cannot_keep_a_boost_by_changing_the_group_afterwards():
    table = Table(
        "Pentagon*", plots=["Doomsday Suitcase", "Kinder and Gentler"], targets=["Hollywood"]
    )
    table.attack("Pentagon", "Hollywood", "destroy").play("Doomsday Suitcase", "Pentagon", way=1)
    table.play("Kinder and Gentler", "Pentagon", way=1)
    assert table.zone("Doomsday Suitcase") == "hand"


def hoax_countered():
    rival = seat("Texas*", "Japan*", tokens=0, plots=["Hoax", "Hoax"])
    plots = ["Doomsday Suitcase", "Secrets Man Was Not Meant To Know"]
    table = among("Pentagon*", waiting=["Mossad"], plots=plots, rivals=[rival])
    table.attack("Pentagon", "Mossad").play("Doomsday Suitcase", way=1)
    table.to(1).play("Hoax", pay="Texas")
    return table.to(0).play("Secrets Man Was Not Meant To Know", price=1)


def test_n8_10_a_second_hoax_cannot_save_the_first_but_may_go_on_the_first_plot_again():
    table = hoax_countered()
    assert [each["card"] for each in table.named("play_cancelled")] == [
        table.named("played")[1]["card"]
    ]
    assert table.decision.card == "Doomsday Suitcase"
    assert table.to(1).play("Hoax", pay="Japan").zone("Doomsday Suitcase") == "discards"


def test_n8_10_one_exchange_outside_an_attack_takes_one_working_copy_too():
    counters = ["Secrets Man Was Not Meant To Know", "18 1/2-Minute Gap"]
    plots = ["Kinder and Gentler", "Hoax", "Hoax"]
    table = among("Texas*", "Japan*", plots=plots, rivals=[seat("Mossad", plots=counters)])
    table.play("Kinder and Gentler", "Texas", way=1, price=1).to(1).play(counters[0], price=2)
    table.to(0).play("Hoax", pay="Texas")
    while table.decision.card != "Kinder and Gentler":
        table.first()
    table.to(1).play(counters[1])
    assert table.named("play_cancelled")[-1]["card"] == "Kinder and Gentler"
    assert table.tokens("Japan") == 1


def test_n8_10_a_second_hoax_is_refused_while_the_counter_to_the_first_is_in_the_air(monkeypatch):
    rival = seat("Texas*", "Japan*", tokens=0, plots=["Hoax", "Hoax"])
    counter = "Secrets Man Was Not Meant To Know"
    table = among(
        "Pentagon*", waiting=["Mossad"], plots=["Doomsday Suitcase", counter], rivals=[rival]
    )
    table.attack("Pentagon", "Mossad").play("Doomsday Suitcase", way=1)
    table.to(1).play("Hoax", pay="Texas").to(0)
    monkeypatch.setattr(table, "pass_idle_windows", lambda: table)
    table.play(counter, price=1)
    assert (table.floor, table.decision.card, table.offered("play", "Hoax")) == (1, counter, False)
