"""How a solitaire turn begins, and how the base rules fit into it (L2.1, L2.2, L2.8)."""

from game.rules.inwo import playable
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window
from tests.support.inwo import POOL, Table


def cards(table, verb):
    return {choice.card for choice in table.decision.offers(verb)}


def verbs(table):
    return {choice.verb for choice in table.decision.choices}


def test_l2_1_one_token_goes_to_the_illuminati_and_one_to_a_chosen_group():
    table = Table("Pentagon", "Dentists", tokens=0, start="turn")
    assert cards(table, "token") == {"Pentagon", "Dentists"}
    table.do("token", "Dentists")
    assert table.state.tokens == {"Bavarian Illuminati": 1, "Dentists": 1}


def test_l2_1_only_a_resource_that_uses_tokens_can_have_the_second():
    table = Table("Pentagon", resources=["Mercenaries", "Xanadu"], start="turn")
    assert cards(table, "token") == {"Pentagon", "Mercenaries"}
    assert table.do("token", "Mercenaries").tokens("Mercenaries") == 1


def test_l2_1_tokens_do_not_pile_up():
    table = Table("Pentagon*", start="turn")
    assert table.state.tokens == {"Bavarian Illuminati": 1, "Pentagon": 1}


def test_l2_1_the_illuminati_cannot_have_the_second_token():
    assert Table(tokens=0, start="turn").state.tokens == {"Bavarian Illuminati": 1}


def test_l2_1_tokens_are_placed_before_any_card_is_seen():
    table = Table("Pentagon", "Dentists", start="turn")
    assert (table.asked, table.state.turned, table.state.targets) == ("token", (), ())


def test_l2_2_the_target_is_in_view_while_the_plot_is_dealt_with():
    table = Table(start="flip", plot_deck=["Hoax", "I Lied"], target_deck=["Texas", "Japan"])
    seen = table.state.view(0)
    assert (table.asked, seen.turned, seen.targets) == ("plot", ("Hoax",), ("Texas",))
    assert not {"I Lied", "Japan"} & set(seen.pack.cards)
    assert not table.offered("attack")
    assert table.do("keep").offered("attack", target="Texas")


def test_l2_8a_a_group_is_not_taken_over_for_nothing():
    table = Table(tokens=0, targets=["Dentists"], waiting=["Mossad"])
    assert verbs(table) == {"end_turn", "let_go"}


def test_l2_8a_tokens_buy_no_cards():
    table = Table("Pentagon*", "Mossad*")
    assert verbs(table) == {"end_turn", "attack", "move"}


def test_l2_8b_the_ufos_get_two_tokens_and_a_group_still_gets_one():
    table = Table("Pentagon", illuminati="UFOs", tokens=0, start="turn")
    assert table.state.tokens == {"UFOs": 1 + 1, "Pentagon": 1}


def test_l2_8b_the_ufos_hold_no_more_than_two_tokens():
    assert Table(illuminati="UFOs", tokens=1, start="turn").tokens("UFOs") == 2


def test_l2_8b_an_extra_token_leaves_the_second_token_free():
    table = Table("England", "Pentagon", start="turn").do("token", "Pentagon")
    assert (table.tokens("England"), table.tokens("Pentagon")) == (1, 1)


def test_l2_8b_the_gnomes_hold_four_plots():
    table = Table(illuminati="Gnomes of Zurich", plots=["Vultures"] * 3, start="flip").do("keep")
    assert (table.asked, len(table.player.plots)) == ("turn", 3 + 1)
    assert table.next_turn().do("keep").asked == "hand_limit"


def test_l2_8c_each_drawn_plot_is_dealt_with_like_one_turned_up():
    table = Table("Bank of England*", plot_deck=["Solidarity", "Vultures", "Hoax"])
    table.play("Bank of England").do("draw")
    assert table.resistance("Bank of England") == 6 * 2
    table.do("draw").do("keep")
    assert (table.player.plots, table.state.plot_deck) == (("Vultures",), ("Hoax",))


def test_l2_8c_a_drawn_disaster_strikes():
    table = Table("Bank of England*", "Hawaii", plot_deck=["Volcano"], dice=[1, 1])
    table.play("Bank of England").do("draw").roll()
    assert table.last("attack_rolled")["needed"] == 18 - 1 - 10
    assert table.zone("Hawaii") == "dead"


def test_l2_8c_a_drawn_group_is_a_target_and_shortens_the_game():
    table = Table("Fraternal Orders*", target_deck=["Dentists", "Texas"])
    table.play("Fraternal Orders").do("draw")
    assert table.strength("Bavarian Illuminati", "Dentists") == 10 - 2
    assert table.state.group_deck == ("Texas",)


def test_l2_8c_a_drawn_copy_must_be_faced():
    table = Table("Fraternal Orders*", target_deck=["Fraternal Orders", "Texas"])
    table.play("Fraternal Orders").do("draw")
    assert table.offered("face")
    assert not table.offered("end_turn")


def test_l2_8c_a_draw_can_be_declined():
    table = Table(illuminati="The Network", start="flip", plot_deck=["Hoax", "Vultures"])
    assert table.asked == "draw"
    table.do("done")
    assert (table.state.turned, table.state.plot_deck) == (("Hoax",), ("Vultures",))


def test_l2_8c_turns_go_on_when_the_plots_have_run_out():
    table = Table(start="flip", plot_deck=[], target_deck=["Dentists", "Texas"])
    assert table.offered("attack", target="Dentists")
    assert table.next_turn().offered("attack", target="Texas")


def test_l2_8f_a_card_that_needs_a_rival_says_so_and_can_be_traded():
    table = Table("Pentagon*", "Dentists", plots=["Logic Bomb"])
    (play,) = POOL.cards["Logic Bomb"].plays
    reason = playable.refusal(Survey(table.state), Window("main", 0), "Logic Bomb", play)
    assert reason.code == "needs_rival"
    assert not table.offered("play", "Logic Bomb")
    assert table.do("trade", "Logic Bomb", "Dentists").tokens("Dentists") == 1


def test_l2_8g_the_main_phase_is_open_before_and_after_the_target():
    table = Table(
        "Pentagon*",
        {"name": "Hawaii", "devastated": True},
        "Bank of England*",
        resources=["Cyborg Soldiers"],
        plots=["Commitment"],
        targets=["Dentists"],
        dice=[6, 6],
    )
    before = (verbs(table), cards(table, "play"))
    table.attack("Bavarian Illuminati", "Dentists").roll()
    for doings, plays in (before, (verbs(table), cards(table, "play"))):
        assert {"move", "link", "relief"} <= doings
        assert {"Commitment", "Bank of England"} <= plays


def test_l2_8g_moving_and_linking_wait_for_the_plot():
    table = Table("Pentagon*", resources=["Cyborg Soldiers"], start="flip")
    assert not {"move", "link"} & verbs(table)
    assert {"move", "link"} <= verbs(table.do("discard"))


def test_l2_8g_moving_a_token_ends_the_main_phase():
    table = Table(
        "Pentagon", "Mossad", resources=["Cyborg Soldiers"], plots=["Hoax"], targets=["Dentists"]
    )
    table.do("shift", "Bavarian Illuminati", "Pentagon")
    assert table.state.turn.number == 1
    assert not {"attack", "move", "link"} & verbs(table)
    assert table.zone("Dentists") == "discards"


def test_l2_8g_a_card_for_any_time_answers_a_disaster():
    table = Table("Hawaii", plots=["Early Warning"], start="flip", plot_deck=["Volcano"])
    assert table.needed == 18 - 1 - 10
    table.play("Early Warning").roll()
    assert table.last("attack_hopeless")["needed"] == 18 - 1 - 10 - 10


def test_l2_8i_an_illuminati_with_no_puppet_plays_on():
    table = Table(turn=5, targets=["Dentists"]).next_turn().next_turn()
    assert (table.state.turn.number, table.state.outcome) == (5 + 2, None)
