"""Who is out, when, by whose doing, and what goes on without them (N22, P3.4)."""

from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

CTHULHU = "Servants of Cthulhu"
VICTIMS = ["Druids", "Joggers", "Ninjas", "Hawaii", "Italy", "Brazil", "China", "Canada"]


def test_n22_1_a_seat_that_is_out_in_its_own_turn_draws_nothing_more_and_play_passes_on():
    table = among("Dentists", illuminati=CTHULHU, turn=5, dice=[1, 1], options={"decks": "shared"})
    table.attack(CTHULHU, "Dentists", "destroy").settle()
    assert (table.player.out, table.hand(0)) == (True, [])
    assert (table.asked, table.floor) == ("allowance", 1)


def test_n22_1_what_would_last_until_its_next_turn_ends_with_a_seat():
    table = among("Dentists", plots=["Sultan of Slack"], turn=5, dice=[1, 1], tokens=2)
    table.play("Sultan of Slack").attack(PLAIN, "Dentists", "destroy").settle()
    assert (table.player.out, table.state.table) == (True, {})


def test_n22_1_a_seat_that_gives_up_its_last_puppet_first_is_out_first():
    table = Rivals(seat("Texas"), seat("Japan", plots=["Upheaval!"]), turn=5, active=2)
    assert table.play("Upheaval!").until().state.outcome == ((0,), "last")


def test_p3_4_the_last_seats_share_the_win_if_they_would_all_be_out_together():
    table = Rivals(seat(), seat(), options={"turns": "shared"}, turn=3)
    assert table.until().state.outcome == ((0, 1), "last")


def test_n22_2_eight_victims_do_not_save_cthulhu_from_a_rival():
    victim = seat("Dentists", illuminati=CTHULHU, kills=VICTIMS, tokens=0)
    table = Rivals(seat("Texas*"), victim, seat("Japan"), turn=5, dice=[1, 1])
    assert table.attack("Texas", "Dentists", aid=[PLAIN]).settle().state.players[1].out


def test_n22_3_a_faction_that_only_helps_a_seat_undo_itself_inherits_nothing():
    own = seat("Dentists", resources=["Xanadu"])
    table = Rivals(own, seat("Japan"), seat("Texas"), turn=5, dice=[1, 1], distinct=False)
    table.attack(PLAIN, "Dentists", "destroy").to(1).do("aid", f"{PLAIN} #2").settle()
    assert (table.player.out, table.zone("Xanadu")) == (True, "discards")


def test_p3_4_a_seat_that_is_out_has_no_more_goes():
    seats = (seat("Texas*", "Russia"), seat("Dentists", tokens=0), seat("Japan*"))
    table = Rivals(*seats, options={"turns": "shared"}, turn=5, dice=[1, 1])
    table.attack("Texas", "Dentists", aid=[PLAIN]).next_turn()
    assert [event["seat"] for event in table.named("go_started")] == [0, 2, 0]
