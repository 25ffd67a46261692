"""Who may respond, in which order, and what a cancel undoes (N10.3, N14, N17, N24.3)."""

import pytest

from tests.support.inwo import PLAIN, Table, seat
from tests.support.inwo_rivals import among

GNOMES, NETWORK = "Gnomes of Zurich", "The Network"
NUCLEAR, SECRETS = "Nuclear Power Companies", "Secrets Man Was Not Meant To Know"
KETCHUP = "Ketchup is a Vegetable"


def fight(*groups, kind="control", second=None, third=None, **keys):
    """Pentagon attacks the second seat's Mossad. To control, that is 6 + 8 - 7 - 5 = 2."""
    defenders = ("Democrats*", "Mossad* > Democrats")
    rivals = [
        seat(*defenders, illuminati=GNOMES, **(second or {})),
        third or seat(illuminati=NETWORK),
    ]
    return among("Pentagon*", *groups, rivals=rivals, **keys).attack("Pentagon", "Mossad", kind)


def turn_to(table, number, kind="attack"):
    """Pass until this seat is asked, within the attack or play under way."""
    while (table.asked, table.floor) != (kind, number):
        table.do("done")
    return table


def passes(table, kind="attack"):
    """Pass for as long as the window is open, and say who was asked."""
    seats = []
    while table.asked == kind:
        seats.append(table.floor)
        table.do("done")
    return seats


def test_n10_3_n24_3_the_dice_wait_until_every_seat_has_passed_in_order():
    table = fight().do("done").do("done")
    assert (table.floor, table.named("attack_rolled")) == (2, [])
    assert table.do("done").last("attack_rolled")["needed"] == 6 + 8 - 7 - 5


def test_n10_3_tokens_are_added_back_and_forth():
    table = fight("Texas*")
    turn_to(table, 1).do("oppose", "Democrats")
    turn_to(table, 0).do("aid", "Texas")
    turn_to(table, 2).do("aid", NETWORK)
    turn_to(table, 1).do("oppose", "Mossad")
    assert table.roll().last("attack_rolled")["needed"] == 2 - 6 + 6 + 8 - 2 * 2


def test_n10_3_a_third_seat_joins_either_side():
    table = turn_to(fight(), 2)
    assert table.offered("aid", NETWORK)
    assert table.do("oppose", NETWORK).needed == 2 - 8


def test_n24_3_a_token_from_the_last_seat_gives_the_others_another_say():
    assert passes(turn_to(fight(), 2).do("aid", NETWORK)) == [2, 0, 1]


def test_n24_3_a_play_gives_every_seat_another_say():
    table = fight(third=seat(illuminati=NETWORK, plots=["Commitment"]))
    assert passes(turn_to(table, 2).play("Commitment", "Democrats")) == [2, 0, 1]


def test_n24_3_every_seat_may_answer_an_announcement_before_it_takes_effect():
    rivals = [seat(illuminati=name, plots=[SECRETS]) for name in (GNOMES, NETWORK)]
    table = among("Dentists", plots=["Commitment"], rivals=rivals).play("Commitment", "Dentists")
    assert table.resistance("Dentists") == 2
    assert passes(table, "response") == [1, 2]
    assert table.resistance("Dentists") == 8


def test_n24_3_every_seat_may_answer_a_roll():
    table = fight(
        plots=["Bribery"],
        second={"plots": ["Murphy's Law"]},
        third=seat(illuminati=NETWORK, plots=["Bribery"]),
    )
    passes(table)
    assert passes(table, "rolled") == [0, 1, 2]


def test_n24_3_a_seat_with_no_token_and_no_plot_is_skipped():
    assert passes(fight(third=seat(illuminati=NETWORK, tokens=0))) == [0, 1]


def test_n24_3_being_asked_tells_nothing_of_a_hidden_plot():
    def asked(plot):
        return passes(fight(third=seat(illuminati=NETWORK, tokens=0, plots=[plot])))

    assert asked("I Lied") == asked("Commitment") == [0, 1, 2]


def privileged(**keys):
    """To destroy Mossad: 6 + 5 - 8 - 2 - 5 = -4."""
    table = fight("Japan*", kind="destroy", plots=[KETCHUP], **keys).play(KETCHUP)
    return turn_to(table, 0)


def test_n14_2_only_the_two_sides_act_in_a_privileged_attack():
    table = privileged(third=seat(f"{NUCLEAR}*", illuminati=NETWORK, plots=["Commitment"]))
    assert table.needed == 6 + 5 - 8 - 2 - 5
    table.reach("attack", 1)
    assert passes(table) == [1]


def test_n14_2_a_third_seat_cannot_cancel_a_plot_in_a_privileged_attack():
    table = privileged(
        second={"plots": ["Martial Law"]}, third=seat(illuminati=NETWORK, plots=[SECRETS])
    )
    turn_to(table, 1).play("Martial Law", "Mossad", way=2)
    assert (table.asked, table.needed) == ("attack", -4 - 10)


def test_n14_4_a_third_seat_changes_the_roll_of_a_privileged_attack():
    table = privileged(third=seat(illuminati=NETWORK, plots=["Murphy's Law"]), dice=[1, 1])
    assert table.do("aid", "Japan").needed == -4 + 6
    turn_to(table, 2, "rolled").play("Murphy's Law").roll()
    assert table.zone("Mossad") == "structure"


def test_n17_3_the_later_of_two_plots_wins():
    table = fight(plots=["Bribery"], second={"plots": ["Murphy's Law"]}, dice=[3, 4])
    turn_to(table, 1, "rolled").play("Murphy's Law")
    turn_to(table, 0, "rolled").play("Bribery").roll()
    assert table.state.master_of("Mossad") == "Pentagon"


def test_n17_3_each_cancel_undoes_the_one_before():
    def resistance(cancels):
        rivals = [seat(illuminati=name, plots=[SECRETS]) for name in (GNOMES, NETWORK)]
        table = among("Dentists*", plots=["Commitment", SECRETS], rivals=rivals)
        table.play("Commitment", "Dentists")
        for number in (1, 2, 0)[:cancels]:
            turn_to(table, number, "response")
            table.play(table.decision.offers("play")[0].card, price=1)
        return table.roll().resistance("Dentists")

    assert [resistance(cancels) for cancels in range(4)] == [8, 2, 8, 2]


def test_n17_6_a_cancelled_plot_is_lost_with_its_cost():
    table = among(
        "Mossad*", plots=["New Blood"], rivals=[seat(illuminati=GNOMES, plots=[SECRETS])]
    ).play("New Blood", "Mossad")
    table.play(SECRETS, price=1)
    assert (table.power("Mossad"), table.tokens("Mossad")) == (2, 0)
    assert table.zone("New Blood") == "discards"


def test_n17_6_a_cancelled_once_a_game_is_not_used_up():
    sultan = "Sultan of Slack"
    table = among("Mossad", plots=[sultan] * 3, rivals=[seat("Japan", plots=[SECRETS])])
    assert table.play(sultan).play(SECRETS, price=1).offered("play", f"{sultan} #2")
    assert not table.play(f"{sultan} #2").reach("turn", 1).reach("turn").offered("play")


def test_n17_6_n8_10_a_cancelled_copy_leaves_room_for_another():
    table = fight(plots=["Martial Law"] * 2, second={"plots": [SECRETS]})
    table.play("Martial Law", "Pentagon", way=1).play(SECRETS, price=1)
    assert turn_to(table, 0).needed == 2
    assert table.play("Martial Law #2", "Pentagon", way=1).needed == 2 + 10


def test_n17_7_a_plot_fails_when_the_action_that_pays_for_it_is_cancelled():
    rival = seat(f"{NUCLEAR}*", illuminati=GNOMES)
    table = among("Mossad*", plots=["New Blood"], rivals=[rival]).play("New Blood", "Mossad")
    table.play(NUCLEAR, "Mossad")
    assert (table.power("Mossad"), table.tokens("Mossad")) == (2, 0)
    assert table.zone("New Blood") == "discards"


def test_n17_7_an_ability_fails_when_its_action_is_cancelled():
    table = among("Bank of England*", rivals=[seat(f"{NUCLEAR}*", illuminati=GNOMES)])
    table.play("Bank of England").play(NUCLEAR, "Bank of England")
    assert (table.asked, table.tokens("Bank of England")) == ("turn", 0)


def paid_by_two(*spares):
    """Resistance 4 is paid with 2 + 2, and one of the two actions is cancelled."""
    table = among(
        *("Druids", "Feminists*", "Secular Humanists*", *spares),
        tokens=0,
        plots=["Liberal Agenda", "Vultures"],
        rivals=[seat(f"{NUCLEAR}*", illuminati=GNOMES)],
    )
    table.play("Liberal Agenda", "Druids", pay=["Feminists", "Secular Humanists"])
    return table.play(NUCLEAR, "Feminists")


def test_n17_7_all_the_actions_that_paid_together_are_lost():
    table = paid_by_two()
    assert (table.alignments("Druids"), table.tokens("Secular Humanists")) == (set(), 0)


def test_n17_7_one_of_several_paying_actions_can_be_replaced():
    table = paid_by_two("Democrats*")
    assert table.offered("pay", "Democrats")
    assert table.do("pay", "Democrats").alignments("Druids") == {"Liberal"}


def boosted_on_both_sides():
    table = fight(
        "Texas*",
        plots=["Martial Law", "Slush Fund"],
        second={"plots": ["Benefit Concert"]},
        third=seat(f"{NUCLEAR}*", illuminati=NETWORK),
    )
    turn_to(table.play("Martial Law", "Pentagon", way=1), 0).do("aid", "Texas")
    turn_to(table.play("Slush Fund", "Texas", way=1), 1).do("oppose", "Democrats")
    turn_to(table.play("Benefit Concert", "Democrats", way=1), 2)
    assert table.needed == 2 + 10 + (6 + 10) - (6 + 10)
    return table


def test_n17_10_with_the_leader_cancelled_only_its_own_costs_are_lost():
    table = boosted_on_both_sides().play(NUCLEAR, "Pentagon").roll()
    assert (table.named("attack_rolled"), table.state.controller("Mossad")) == ([], 1)
    assert set(table.state.tokens) == {PLAIN, GNOMES, NETWORK, "Texas", "Democrats", "Mossad"}
    assert table.state.discards == ("Martial Law",)
    hands = [player.plots for player in table.state.players]
    assert hands == [("Slush Fund",), ("Benefit Concert",), ()]


def test_n17_10_a_defenders_token_returns_when_the_copy_is_cancelled():
    table = Table("Texas*", f"{NUCLEAR}*", targets=["Texas"]).do("face").do("oppose", "Texas")
    table.play(NUCLEAR, "Texas #2")
    assert (table.tokens("Texas"), table.tokens(NUCLEAR)) == (1, 0)
    assert (table.named("attack_rolled"), table.zone("Texas #2")) == ([], "discards")


def test_n17_10_there_is_no_attack_once_the_target_is_immune_to_its_leader():
    lasers = "Orbital Mind Control Lasers"
    table = Table(
        "Democrats",
        illuminati="Discordian Society",
        resources=[f"{lasers}*"],
        targets=["Democrats"],
    )
    assert table.do("face").needed == 6 + 10 + 4 - 4 - 10
    table.play(lasers, "Democrats #2", option="add Straight").roll()
    assert table.named("attack_rolled") == []


def test_n17_10_there_is_no_attack_once_a_rival_is_immune_to_its_leader():
    rival = seat("Mossad", illuminati="Discordian Society", plots=["Straighten Up"])
    table = among("The Mafia*", rivals=[rival])
    table.attack("The Mafia", "Mossad")
    turn_to(table.do("aid", PLAIN), 1).play("Straighten Up", "The Mafia").roll()
    assert (table.named("attack_rolled"), table.tokens(PLAIN)) == ([], 1)


def test_n17_11_a_cancelled_helper_loses_its_token_and_plot_and_the_attack_goes_on():
    table = turn_to(boosted_on_both_sides().play(NUCLEAR, "Texas"), 0)
    assert table.needed == 2 + 10 - (6 + 10)
    assert (table.tokens("Texas"), table.zone("Slush Fund")) == (0, "discards")


def test_n17_11_a_cancelled_defender_loses_its_token_and_plot():
    table = turn_to(boosted_on_both_sides().play(NUCLEAR, "Democrats"), 0)
    assert table.needed == 2 + 10 + (6 + 10)
    assert (table.tokens("Democrats"), table.zone("Benefit Concert")) == (0, "discards")


def test_n17_11_a_cancelled_helper_gets_nothing_back_when_the_leader_is_cancelled_too():
    third = seat(f"{NUCLEAR}*", "Supreme Court*", illuminati=NETWORK)
    table = fight("Texas*", third=third).do("aid", "Texas")
    turn_to(table, 2).play(NUCLEAR, "Texas")
    turn_to(table, 2).play("Supreme Court", "Pentagon").roll()
    assert (table.state.attack, table.tokens("Texas")) == (None, 0)


def test_n24_3_a_deal_gives_a_seat_that_has_passed_another_say():
    table = fight(third=seat(illuminati=NETWORK, plots=["Martial Law"]))
    turn_to(table, 2).do("deal", option=1).do("toggle", "Martial Law").do("offer").do("accept")
    assert passes(table) == [2, 0, 1]


def test_n10_3_n16_6_an_agent_that_is_planted_in_an_attack_can_be_answered():
    table = fight(second={"plots": [PLAIN]}, third=seat(illuminati=NETWORK, tokens=0))
    turn_to(table, 1).do("handle", f"{PLAIN} #2").do("plant")
    assert (table.needed, passes(table)) == (2 - 3, [1, 0])


@pytest.mark.parametrize(("given", "asked"), [(False, [2]), (True, [2, 0, 1])])
def test_n24_3_relief_gives_the_others_another_say_only_if_it_is_given(given, asked):
    third = seat({"name": "Hawaii", "devastated": True}, "Druids*", illuminati=NETWORK)
    table = turn_to(fight(third=third), 2).do("relief", "Hawaii")
    assert passes(table.do("pay", NETWORK) if given else table.do("cancel")) == asked


def test_n13_7_n14_2_an_outsider_gives_no_relief_in_a_privileged_attack():
    rivals = [seat({"name": "Japan", "devastated": True}, illuminati=GNOMES), seat("Texas*")]
    table = among("Pentagon*", rivals=rivals, tokens=0).attack("Pentagon", "Japan", "destroy")
    assert not table.play(PLAIN).reach("attack", 1).offered("relief")


@pytest.mark.parametrize("five_steps", [False, True])
def test_n17_7_n12_6_a_strike_never_happened_if_the_action_that_paid_for_it_is_cancelled(
    five_steps,
):
    rival = seat(f"{NUCLEAR}*", "Hawaii*", illuminati=GNOMES)
    options = {"five_steps": five_steps}
    table = among("Druids*", plots=["Plague of Demons"], rivals=[rival], options=options)
    table.play("Plague of Demons", "Hawaii").to(1).play(NUCLEAR, "Druids")
    assert (table.state.attack, table.tokens("Hawaii"), table.tokens("Druids")) == (None, 1, 0)
    assert table.zone("Plague of Demons") == "discards"


def test_n17_6_everybody_still_knows_a_plot_that_is_taken_as_it_is_played():
    gap = "18 1/2-Minute Gap"
    rivals = [seat(illuminati=GNOMES, plots=[gap]), seat(illuminati=NETWORK, plots=["Nevermore!"])]
    table = among("Dentists", plots=["Commitment"], rivals=rivals).play("Commitment", "Dentists")
    view = table.play(gap).state.view(2)
    assert [view.card(each.at.source).name for each in view.pending] == ["Commitment"]
