"""Attacks between seats: capture, Privilege, immunity, agents, timing, paralysis (N10 to N19)."""

import pytest

from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

DISCORDIA, GNOMES, NUCLEAR = "Discordian Society", "Gnomes of Zurich", "Nuclear Power Companies"
SECRETS = "Secrets Man Was Not Meant To Know"
# Texas to control Mossad, two steps from its Illuminati.
BARE = 6 + 8 - 7 - 5


def raid(*groups, second=None, third=None, kind="control", **keys):
    defender = seat("Democrats*", "Mossad* > Democrats", **(second or {}))
    table = among("Texas*", *groups, rivals=[defender, third or seat("Dentists", tokens=0)], **keys)
    return table.attack("Texas", "Mossad", kind)


def test_n10_2_an_attack_that_is_called_off_tells_nobody_its_target():
    table = among("Texas*", waiting=["Mossad"]).attack("Texas", "Mossad")
    assert table.state.view(1).attack is None
    assert (table.do("cancel").tokens("Texas"), table.state.exposed) == (1, ())


def test_n11_5_n24_7_a_captured_branch_comes_whole_and_without_tokens():
    rival = seat("Japan", "Russia* > Japan", "Mossad* > Russia", tokens=0)
    table = among("Texas*", plots=["Reload!"], rivals=[rival], dice=[1, 1], tokens=2)
    table.attack("Texas", "Russia", aid=[PLAIN]).settle()
    assert [table.state.master_of(card) for card in ("Russia", "Mossad")] == ["Texas", "Russia"]
    table.play("Reload!").settle()
    assert [table.tokens(card) for card in ("Texas", "Russia", "Mossad")] == [1, 0, 0]


def test_n11_6_a_rivals_group_stays_after_a_failure_and_can_be_attacked_again():
    table = raid("Russia*", dice=[6, 6]).settle()
    assert table.owner("Mossad") == 1
    assert table.can_attack("Russia", "Mossad")


def test_n11_7_a_group_from_hand_can_be_tried_again_in_the_same_turn():
    table = among("Texas*", "Russia*", waiting=["Mossad"], dice=[6, 6, 1, 1])
    table.attack("Texas", "Mossad").settle().attack("Russia", "Mossad").settle()
    assert table.owner("Mossad") == 0


def test_n11_12_the_puppets_of_a_destroyed_group_go_to_their_own_players_hand():
    rival = seat("Japan", "Trekkies > Japan", "Mossad > Trekkies", tokens=0)
    table = among("Pentagon*", rivals=[rival], dice=[1, 1]).attack(
        "Pentagon", "Trekkies", "destroy"
    )
    assert table.settle().hand(1) == ["Mossad"]


def test_n12_6_n24_8_two_strikes_meet_only_through_a_card():
    table = among("Texas", plots=["Sniper", "Poison"], rivals=[seat("Gordo Remora")])
    assert not table.play("Sniper").offered("play", "Poison")


def test_n14_1_privilege_is_claimed_as_the_attack_is_declared():
    table = raid()
    assert table.offered("play", PLAIN)
    assert not table.to(1).do("oppose", "Mossad").to(0).offered("play", PLAIN)


def test_n14_2_no_card_passes_between_an_outsider_and_a_side():
    table = raid(second={"plots": ["Hoax"]}).play(PLAIN).reach("attack", 1)
    assert [choice.option for choice in table.decision.offers("deal")] == ["0"]


def test_n14_3_a_privilege_that_is_ended_stays_ended():
    third = seat("Russia*", plots=["Deep Agent"])
    table = raid(third=third, plots=["Privileged Attack"]).play(PLAIN).reach("attack", 2)
    assert not table.offered("oppose")
    table.play("Deep Agent").reach("attack", 2).do("oppose", "Russia")
    assert not table.to(0).offered("play", "Privileged Attack")


def test_n15_5_n15_6_an_immune_structure_and_its_hand_are_safe_from_abilities():
    rival = seat("Trekkies", illuminati=DISCORDIA, waiting=["Japan"])
    table = among("Post Office*", rivals=[rival])
    assert not table.can_attack("Post Office", "Trekkies")
    assert not table.offered("play", "Post Office")


def test_n15_7_a_group_may_still_defend_against_one_that_is_immune_to_it():
    table = among("The Mafia*", illuminati=DISCORDIA, rivals=[seat("Mossad*")])
    assert table.attack("The Mafia", "Mossad").to(1).offered("oppose", "Mossad")


def test_n15_8_immunity_does_not_stop_a_plot_that_the_group_pays_for():
    table = among(
        "Texas*",
        tokens=0,
        plots=["Agent in Place"],
        rivals=[seat("Trekkies", illuminati=DISCORDIA, plots=["Vultures"])],
    )
    assert table.play("Agent in Place").settle().hand(1) == []


@pytest.mark.parametrize(("side", "amount"), [("aid", 10), ("oppose", -6)])
def test_n16_2_a_copy_in_hand_is_agents_for_either_side_once_an_attack(side, amount):
    table = raid(third=seat("Dentists", waiting=["Mossad"] * 2), second={"waiting": ["Mossad"]})
    assert not table.to(1).offered("agents")
    assert table.to(2).do("agents", "Mossad #3", option=side).needed == BARE + amount
    assert not table.offered("agents")
    assert table.settle().zone("Mossad #3") == "discards"


def test_n16_3_a_capture_by_agents_leaves_one_copy_in_play():
    table = among("Texas*", waiting=["Mossad"], rivals=[seat("Mossad", tokens=0)], dice=[1, 1])
    table.do("lead", "Texas").do("attack", "Texas", "Mossad #2", "control").do("agents").settle()
    assert (table.player.structure.groups, table.hand(0)) == (("Texas", "Mossad #2"), [])


def test_n16_5_factions_have_five_more_against_each_other_but_not_with_a_strike():
    seats = (seat("Texas*", plots=["Sniper"]), seat("Mossad", "Gordo Remora"), seat("Japan"))
    table = Rivals(*seats, distinct=False)
    assert table.strength("Texas", "Mossad") == 6 + 8 - 7 - 10 + 5
    assert table.play("Sniper").needed == 10 - 1 - 10


def test_n16_6_an_illuminati_card_is_planted_as_an_agent_for_three_either_way():
    rival = seat("Mossad*", illuminati=GNOMES)
    table = among("Texas*", plots=[GNOMES, GNOMES, PLAIN], rivals=[rival])
    table.do("handle", f"{GNOMES} #2").do("plant")
    assert (len(table.player.plot_deck), len(table.player.group_deck)) == (4, 4)
    assert table.strength("Texas", "Mossad") == 6 + 8 - 7 - 10 + 3
    for card in (f"{GNOMES} #3", f"{PLAIN} #2"):
        assert not table.do("handle", card).offered("plant")
        table.do("cancel")
    assert table.reach("turn", 1).strength("Mossad", "Texas") == 2 + 8 - 6 - 10 - 3


def test_n17_1_a_later_play_alters_an_earlier_one():
    table = among("Dentists", tokens=2, plots=["Liberal Agenda", "Fundie Money"])
    table.play("Liberal Agenda", "Dentists").play("Fundie Money", "Dentists")
    assert table.alignments("Dentists") == {"Straight", "Conservative"}


def test_n17_2_a_play_must_be_legal_before_it_makes_itself_so():
    assert not among("Dentists*", plots=["New Blood"]).offered("play", "New Blood")


def test_n17_4_every_seat_has_its_say_and_may_take_it_out_of_order():
    table = raid(third=seat("Russia*")).do("done")
    assert table.decision.seats == (1, 2)
    table.step_in(2).do("oppose", "Russia").do("done")
    assert (table.decision.seats, table.named("attack_rolled")) == ((0, 1), [])


def test_n17_5_an_action_can_be_cancelled_until_the_roll_and_not_after():
    table = raid("Russia*", third=seat(f"{NUCLEAR}*", plots=["Bribery"])).do("aid", "Russia")
    table.to(1).do("oppose", "Mossad").to(2)
    assert table.offered("play", NUCLEAR)
    assert not table.reach("rolled", 2).offered("play", NUCLEAR)


def test_n17_8_a_hand_that_is_being_looked_at_can_only_counter_that():
    rival = seat("Japan", plots=["Commitment", SECRETS])
    table = among("Texas*", plots=["Agent in Place"], rivals=[rival]).play("Agent in Place")
    assert {choice.card for choice in table.decision.for_seat(1).choices} == {"", SECRETS}


def test_n17_9_a_plot_that_becomes_illegal_returns_exposed_and_stays_paid_for():
    second, third = seat("Mossad", plots=["Mass Murder"]), seat(f"{NUCLEAR}*")
    table = among("Big Media*", rivals=[second, third]).attack("Big Media", "Mossad")
    table.to(1).play("Mass Murder", way=1).to(2).play(NUCLEAR, "Big Media").settle()
    assert (table.hand(1), table.state.exposed) == (["Dead Air"], ("Dead Air",))
    assert table.tokens("Bermuda Triangle") == 0


def test_n18_1_a_new_world_order_is_for_any_time_but_an_instant_or_privileged_attack():
    order = {"plots": ["Solidarity"]}
    assert raid(second=order).to(1).offered("play", "Solidarity")
    assert not raid(second=order).play(PLAIN).reach("attack", 1).offered("play", "Solidarity")
    table = among("Texas", plots=["Sniper"], rivals=[seat("Gordo Remora", **order)]).play("Sniper")
    assert not table.to(1).offered("play", "Solidarity")


def test_n18_3_new_world_orders_apply_oldest_first():
    table = among("Texas", plots=["Political Correctness"], orders=["Law and Order"])
    table.play("Political Correctness")
    assert [each.at.source for each in table.state.lasting] == [
        "Law and Order",
        "Political Correctness",
    ]
    assert "Criminal" not in table.alignments("Fred Birch Society")  # its Power was raised first


def paralyzed(*groups, **keys):
    rival = seat("Japan*", "Red Cross* > Japan", resources=["Bigfoot*"], **keys)
    table = among(
        *groups or ["Texas"], plots=["Cat Juggling"], rivals=[rival], options={"basic_goal": 5}
    )
    return table.play("Cat Juggling", "Japan", price=1).settle()


def test_n19_2_a_paralyzed_group_does_nothing_and_counts_for_nothing_but_its_puppets_do():
    table = paralyzed(waiting=["Russia"]).reach("takeover", 1).do("take_over", "Russia")
    assert "Japan" not in {choice.target for choice in table.decision.choices}
    table.settle()
    assert not table.offered("lead", "Japan") and table.offered("lead", "Red Cross")
    assert table.standing_of(1)[""] == {"groups": (3, 5)}


def test_n19_3_a_paralysis_ends_by_an_action_or_with_the_alignment():
    table = paralyzed().reach("turn", 1).do("cure", "Japan").do("pay", "Bermuda Triangle")
    assert table.settle().offered("lead", "Japan")
    table = paralyzed(plots=["Assertiveness Training"]).reach("turn", 1)
    assert table.play("Assertiveness Training", "Japan").settle().zone("Cat Juggling") == "discards"


def test_n19_3_a_paralysis_can_be_paid_with_power_equal_to_the_resistance():
    rivals = [seat("Japan")]
    assert not among("Texas*", tokens=0, plots=["Cat Juggling"], rivals=rivals).offered(
        "play", "Cat Juggling"
    )
    assert among("Texas*", "Mossad*", tokens=0, plots=["Cat Juggling"], rivals=rivals).offered(
        "play", "Cat Juggling"
    )


@pytest.mark.parametrize(("simple", "bonus"), [(False, 0), (True, 2)])
def test_n15_5_x6_an_ability_gives_no_bonus_against_a_group_immune_to_it(simple, bonus):
    rival = seat("Hackers", illuminati=DISCORDIA)
    table = among("Finland", rivals=[rival], options={"simple_immunity": simple})
    assert table.strength(PLAIN, "Hackers") == 10 + bonus - 4 - 10


@pytest.mark.parametrize("simple", [False, True])
def test_n15_5_x6_1_no_action_adds_to_a_strike_on_a_group_that_is_immune_to_it(simple):
    def offered(illuminati):
        park = {"name": "Dinosaur Park", "tokens": 1, "plots": ["Straighten Up"]}
        rivals = [seat("Hawaii", illuminati=illuminati)]
        table = among(park, plots=["Tornado"], rivals=rivals, options={"simple_immunity": simple})
        return table.play("Tornado", "Hawaii").offered("play", "Dinosaur Park")

    assert [offered(GNOMES), offered(DISCORDIA)] == [True, False]


@pytest.mark.parametrize(("turn", "offered"), [(1, False), (2, True)])
def test_n2_8_a_plot_that_a_seat_has_linked_is_safe_until_its_first_turn_is_over(turn, offered):
    rival = seat({"name": "Mossad", "plots": ["New Blood"]})
    assert (
        among("Texas*", plots=["Backlash"], rivals=[rival], turn=turn).offered("play", "Backlash")
        is offered
    )


def test_n11_11_an_answer_to_a_destruction_does_not_take_the_blame_for_it():
    victim = seat("Japan", "Dentists > Japan", resources=["Soulburner"], tokens=0)
    third = seat("Druids*", plots=["And STAY Dead!"])
    table = among("Texas*", rivals=[victim, third], dice=[1, 1])
    table.attack(PLAIN, "Dentists", "destroy").reach("response", 2).play("And STAY Dead!")
    table.reach("revenge", 1).do("option", option="steal")
    assert [len(player.plot_deck) for player in table.state.players] == [5 - 2, 5, 5]


def test_n14_2_a_third_seat_may_answer_the_privilege_but_not_the_leader():
    table = raid(third=seat(f"{NUCLEAR}*"), plots=["Privileged Attack"])
    table.play("Privileged Attack", way=1).to(2).play(NUCLEAR)
    assert (table.last("action_cancelled")["card"], table.needed) == (PLAIN, BARE)
    assert not raid(third=seat(f"{NUCLEAR}*")).play(PLAIN).offered("play", NUCLEAR)


@pytest.mark.parametrize(("place", "offered"), [("resources", True), ("waiting", False)])
def test_n1_14_a_disaster_finds_a_landmark_only_in_play(place, offered):
    rival = seat("Dentists", **{place: ["Hidden City"]})
    assert among("Joggers", plots=["Volcano"], rivals=[rival]).offered("play", "Volcano") is offered
