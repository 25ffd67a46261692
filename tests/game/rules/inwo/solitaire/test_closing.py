"""How a solitaire turn ends, and the game with it (L2.5 to L2.7, L3)."""

from tests.support.inwo import PLAIN, Table

CHAIN = ("Democrats", "Republicans* > Democrats", "Texas > Republicans", "Mossad > Texas")
EIGHT_GROUPS = (
    *("Pentagon", "Dentists > Pentagon", "Joggers > Pentagon", "Urban Gangs > Pentagon"),
    {"name": "Texas", "side": "south"},
    *("Boy Sprouts > Texas", "Cycle Gangs > Texas", "Wargamers > Texas"),
)
PEACEFUL = ["Japan", "Canada", "Red Cross", "Trekkies", "Boy Sprouts", "Supreme Court"]


def destinations(table, card):
    return {offer.target for offer in table.decision.offers("shift") if offer.card == card}


def test_l2_5_a_token_moves_to_a_master_or_a_puppet():
    table = Table(*CHAIN, "Dentists")
    assert destinations(table, "Republicans") == {"Democrats", "Texas"}
    table.do("shift", "Republicans", "Texas")
    assert (table.tokens("Republicans"), table.tokens("Texas")) == (0, 1)


def test_l2_5_a_token_takes_one_step_a_turn():
    table = Table(*CHAIN).do("shift", "Republicans", "Texas")
    assert destinations(table, "Texas") == set()
    table.next_turn().do("token", "Democrats").until("turn")
    assert destinations(table, "Texas") == {"Republicans", "Mossad"}


def test_l2_5_the_illuminatis_token_moves_to_any_group_with_room():
    table = Table(*CHAIN, resources=["Mercenaries"])
    assert destinations(table, PLAIN) == {"Democrats", "Texas", "Mossad"}
    assert destinations(table.do("shift", PLAIN, "Mossad"), "Mossad") == set()


def test_l2_5_each_token_may_move_even_into_a_place_just_left():
    table = Table("Democrats*", "Dentists > Democrats", plots=["Vultures"])
    assert destinations(table, "Democrats") == {"Dentists"}
    table.do("shift", PLAIN, "Dentists").do("shift", "Democrats", PLAIN)
    assert table.state.tokens == {"Dentists": 1, PLAIN: 1}


def test_l2_5_a_resources_token_stays():
    assert destinations(Table("Texas", resources=["Mercenaries*"]), "Mercenaries") == set()


def test_l2_5_l2_6_a_card_with_an_extra_token_holds_two():
    table = Table("England", "Dentists", plots=["Vultures", "Sabotage"])
    table.do("shift", PLAIN, "England").do("trade", "Vultures", "England")
    assert table.tokens("England") == 2
    assert not table.offered("trade", target="England")


def test_l2_6_each_plot_buys_a_token_for_any_group_with_room():
    table = Table(*CHAIN, resources=["Mercenaries"], plots=["Vultures", "Hoax"], tokens=0)
    offered = {offer.target for offer in table.decision.offers("trade")}
    assert offered == {PLAIN, "Democrats", "Texas", "Mossad"}
    table.do("trade", "Vultures", "Mossad").do("trade", "Hoax", "Texas")
    assert table.state.tokens == {"Republicans": 1, "Mossad": 1, "Texas": 1}
    assert (table.player.plots, table.state.discards) == ((), ("Vultures", "Hoax"))


def test_l2_6_a_bought_token_comes_too_late_to_attack_or_to_move():
    table = Table(*CHAIN, plots=["Vultures"], targets=["Dentists"]).do("trade", target="Mossad")
    assert (table.state.turn.number, table.offered("attack")) == (1, False)
    assert destinations(table, "Mossad") == set()


def test_l2_6_a_goal_is_not_traded():
    assert not Table("Dentists", goals=["Hail Eris!"]).offered("trade")


def test_l2_7_the_game_is_lost_when_the_last_target_has_been_dealt_with():
    table = Table("Dentists", target_deck=["Texas"]).next_turn().until("turn")
    assert (table.state.group_deck, table.state.outcome) == ((), None)
    assert table.offered("attack", target="Texas")
    table.do("end_turn")
    assert (table.decision, table.state.outcome) == (None, ((), "time"))


def test_l3_nine_groups_do_not_win():
    table = Table(*EIGHT_GROUPS, resources=["Xanadu"], waiting=["Japan"]).next_turn()
    assert (table.standing[""], table.state.outcome) == ({"groups": (1 + 8, 10)}, None)


def test_l3_ten_groups_win_as_the_turn_ends_even_the_last():
    table = Table(
        *EIGHT_GROUPS, plots=["Vultures"], targets=["Bjorne"], target_deck=[], dice=[1, 1]
    )
    table.attack(PLAIN, "Bjorne").roll()
    assert not table.won
    assert table.do("end_turn").won


def test_l3_a_goal_that_is_lost_again_within_the_turn_does_not_win():
    table = Table(*EIGHT_GROUPS, "Bjorne", dice=[1, 1])
    table.attack(PLAIN, "Dentists", "destroy")
    assert not table.roll().next_turn().won


def test_l3_the_special_goal_wins():
    table = Table(
        "Dentists",
        illuminati="Servants of Cthulhu",
        basic_goal=15,
        kills=[*PEACEFUL, "Texas", "Mossad"],
    )
    assert table.do("end_turn").won


def test_l3_a_goal_card_in_play_wins():
    def ended(**keys):
        return Table("Mossad", kills=PEACEFUL, **keys).do("end_turn")

    assert ended(goals=["The Hand of Madness"]).last("game_ended")["card"] == "The Hand of Madness"
    assert not ended().won
