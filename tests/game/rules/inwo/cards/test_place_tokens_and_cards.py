"""Places that give tokens, draw Plots or store one."""

import pickle

import pytest

from tests.support.inwo import PLAIN, Table, covers
from tests.support.inwo_rivals import among

DECK = ["Slush Fund", "Martyrs", "Infobahn", "Hoax"]


@covers()
@pytest.mark.parametrize(
    ("card", "master", "tokens"),
    [
        ("Brazil", "CFL-AIO", 1),
        ("Brazil", "Republicans", 0),
        ("China", "CFL-AIO", 1),
        ("China", "Republicans", 0),
        ("Hawaii", "CFL-AIO", 1),
        ("Hawaii", "Republicans", 0),
    ],
)
def test_l2_8b_a_corporate_master_gets_an_extra_token(card, master, tokens):
    table = Table(master, f"{card} > {master}", "Las Vegas", start="turn")
    assert (table.tokens(master), table.tokens("Las Vegas")) == (tokens, 0)
    assert table.do("token", master).tokens(master) == tokens + 1


@covers("England")
def test_l2_1_england_gets_an_extra_token_and_holds_two():
    table = Table("England", "Dentists", start="turn")
    assert table.tokens("England") == 1
    assert table.do("token", "England").tokens("England") == 1 + 1
    assert table.next_turn().tokens("England") == 2


@covers("England")
def test_n13_4_devastated_england_gets_no_token():
    assert Table({"name": "England", "devastated": True}, start="turn").tokens("England") == 0


@covers("Germany")
def test_germanys_tokens_pile_up():
    table = Table("Germany**", "Dentists", start="turn")
    assert table.tokens("Germany") == 2
    assert table.do("token", "Germany").tokens("Germany") == 2 + 1


@covers()
@pytest.mark.parametrize(
    ("card", "others", "extra"),
    [
        ("Pentagon", ["Hawaii > Pentagon", "Las Vegas > Pentagon", "MI-5 > Pentagon"], 2),
        ("Pentagon", ["Hawaii", "MI-5 > Pentagon", "Las Vegas > MI-5"], 0),
        ("Orbit One", ["A.M.A. > Orbit One", "Dentists > Orbit One"], 1),
        ("Orbit One", ["A.M.A."], 0),
    ],
)
def test_l2_8c_each_puppet_of_a_kind_draws_a_plot(card, others, extra):
    table = Table(card, *others, start="flip", plot_deck=DECK)
    while table.asked != "turn":
        table.do("draw" if table.asked == "draw" else "keep")
    assert table.player.plots == tuple(DECK[: 1 + extra])


@covers("Silicon Valley")
def test_silicon_valley_draws_a_plot_for_its_action():
    table = Table("Silicon Valley*", plot_deck=DECK).play("Silicon Valley").do("draw").do("keep")
    assert (table.player.plots, table.tokens("Silicon Valley")) == (("Slush Fund",), 0)
    assert not table.offered("play", "Silicon Valley")


@covers("Texas")
def test_a_plot_stored_in_texas_is_outside_the_hand_limit():
    table = Table("Texas", plots=DECK[:3], plot_deck=["Hoax"]).play("Texas", "Slush Fund")
    table.next_turn().do("keep")
    assert (table.asked, len(table.player.plots)) == ("turn", 3 + 1)


@covers()
def test_a_rivals_view_keeps_no_trace_of_the_plot_in_texas():
    state = among("Texas", plots=["Martial Law"]).play("Texas", "Martial Law").settle().state
    state.lasting_plays()
    view = state.view(1)
    assert b"Martial Law" not in pickle.dumps((view.lasting, view.summed_up, view.memo, view.pack))


@covers("Texas")
def test_texas_stores_one_plot_at_a_time():
    table = Table("Texas", plots=DECK[:3], plot_deck=["Hoax", "Stock Split"])
    table.play("Texas", "Slush Fund").play("Texas", "Martyrs").next_turn().do("keep")
    table.next_turn().do("keep")
    assert table.asked == "hand_limit"
    assert table.offered("discard", "Slush Fund")
    assert not table.offered("discard", "Martyrs")


@covers("Texas")
@pytest.mark.parametrize(("leader", "playable"), [("Texas", True), ("MI-5", False)])
def test_a_stored_plot_is_played_only_where_texas_is_involved(leader, playable):
    table = Table("Texas*", "MI-5*", plots=["Martial Law"], targets=["Dentists"])
    table.play("Texas", "Martial Law").attack(leader, "Dentists")
    assert table.offered("play", "Martial Law") == playable


@covers("Texas")
def test_a_stored_plot_is_lost_with_texas():
    table = Table("Texas", plots=["Slush Fund", "Martyrs"], dice=[1, 1]).play("Texas", "Slush Fund")
    table.attack(PLAIN, "Texas", "destroy").roll()
    assert (table.zone("Slush Fund"), table.zone("Martyrs")) == ("discards", "hand")
