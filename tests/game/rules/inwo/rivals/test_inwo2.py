"""Each switch of INWO2: one position, played with it off and on (X1 to X6)."""

import pytest

from game.content.modes import set_up
from game.rules.inwo import goals
from game.rules.inwo.options import SWITCHES
from tests.support.inwo import PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, among, seat

DISCORDIA, NUCLEAR = "Discordian Society", "Nuclear Power Companies"
LASERS, SECRETS = "Orbital Mind Control Lasers", "Secrets Man Was Not Meant To Know"
# With the Bavarians' own 10, this is 50 Power in eight cards.
MIGHTY = (
    "Texas",
    "Japan",
    "Pentagon",
    "Democrats",
    "C.I.A. > Texas",
    "CFL-AIO > Japan",
    "Russia > Pentagon",
)


def off_and_on(switch, outcome, **others):
    return [outcome({switch: on, **others}) for on in (False, True)]


@pytest.mark.parametrize("mode", ["solitaire", "inwo"])
def test_the_preset_turns_on_every_switch_and_each_can_be_turned_off(mode):
    assert set_up(mode, {}).options.switches == ()
    assert set_up(mode, {"preset": "inwo2"}).options.switches == SWITCHES
    assert (
        set_up(mode, {"preset": "inwo2", "goal_discounts": "off"}).options.switches == SWITCHES[1:]
    )


@covers(PLAIN)
@pytest.mark.parametrize("make", [among, Table])
def test_x1_fifty_power_wins_no_more_but_takes_four_off(make):
    def outcome(options):
        table = (
            make(*MIGHTY, options=options)
            if make is Table
            else among(*MIGHTY, options=options | {"basic_goal": 13})
        )
        need = table.standing[""]["groups"][1]
        return goals.has_won(table.state, 0), table.state.options.basic_goal - need

    assert off_and_on("goal_discounts", outcome) == [(True, 0), (make is Table, 4)]


@covers("Power for its Own Sake")
def test_x1_only_the_largest_discount_applies_and_after_the_least_goal_for_two():
    options = {"goal_discounts": True}
    both = Rivals(seat(*MIGHTY, goals=["Power for its Own Sake"]), seat("Italy"), options=options)
    assert both.standing[""] == {"groups": (8, 12 - 4)}
    card = among(
        *MIGHTY,
        "Mossad > Russia",
        illuminati="Servants of Cthulhu",
        goals=["Power for its Own Sake"],
        options=options,
    )
    assert card.standing["Servants of Cthulhu"]["groups"] == (9, 12 - 4)


@covers("Shangri-La")
def test_x1_shangri_la_takes_five_off_for_everybodys_peaceful_power():
    own = seat("Japan", "Vatican City", "Canada", "A.M.A.", illuminati="Shangri-La")
    rival = seat("Supreme Court", "Red Cross", "Moonies")
    table = Rivals(own, rival, orders=["Peace in Our Time"], options={"goal_discounts": True})
    assert table.standing[""] == {"groups": (5, 12 - 5)}


@covers("Bermuda Triangle")
def test_x1_bermuda_takes_four_off_for_35_power_and_every_alignment():
    groups = (
        "Texas",
        "Japan",
        "CFL-AIO",
        "The Mafia",
        "Trekkies > Texas",
        "Dentists > Japan",
        "Mossad > CFL-AIO",
    )
    table = among(*groups, illuminati="Bermuda Triangle", options={"goal_discounts": True})
    assert table.standing[""] == {"groups": (8, 12 - 4)}


@covers("Apathy")
def test_x2_1_apathy_forbids_global_power_instead_of_all_aid():
    def helpers(options):
        table = among("Texas*", "Russia*", waiting=["Mossad"], orders=["Apathy"], options=options)
        return {choice.card for choice in table.attack("Texas", "Mossad").decision.offers("aid")}

    assert off_and_on("weak_stoppers", helpers) == [set(), {"Russia"}]


@covers("Apathy")
def test_x2_1_n17_11_aid_that_is_already_spent_is_lost_to_the_original_apathy():
    table = among("Texas*", "Russia*", waiting=["Mossad"], rivals=[seat("Japan", plots=["Apathy"])])
    table.attack("Texas", "Mossad", aid=["Russia"]).to(1).play("Apathy")
    assert table.needed == 6 + 8 - 7


@covers("The Magic Goes Away")
def test_x2_2_the_magic_goes_away_takes_a_token_instead_of_the_takeover():
    def outcome(options):
        keys = {"resources": ["Necronomicon > Ninjas"], "waiting": ["Japan"], "tokens": 0}
        table = among(
            "Ninjas",
            "Templars",
            orders=["The Magic Goes Away"],
            options=options,
            start="turn",
            **keys,
        )
        takeover = table.reach("takeover").offered("take_over")
        table.reach("turn")
        return (
            takeover,
            table.tokens(PLAIN),
            table.power(PLAIN),
            table.power("Templars"),
            table.power("Ninjas"),
        )

    assert off_and_on("weak_stoppers", outcome) == [(False, 1, 9, 2, 0), (True, 0, 10, 2, 0)]


def test_x2_2_magic_cards_that_do_nothing_still_count_for_goals():
    adepts, keys = "Adepts of Hermes", {"orders": ["The Magic Goes Away"]}
    options = {"weak_stoppers": True}
    table = among("Ninjas", illuminati=adepts, resources=["Necronomicon"], options=options, **keys)
    assert table.standing[adepts] == {"groups": (2 + 1, 12)}


@covers("Interesting Times")
def test_x2_3_interesting_times_doubles_a_cancel_instead_of_touching_the_goals():
    def outcome(options):
        rival = seat("Japan", tokens=0, plots=[SECRETS])
        table = among(
            "Texas",
            plots=["Commitment"],
            orders=["Interesting Times"],
            rivals=[rival],
            options=options,
        )
        table.play("Commitment", "Texas").play(SECRETS)
        return table.standing[""]["groups"][1], len(table.state.unseen_discards)

    assert off_and_on("weak_stoppers", outcome) == [(12 + 2, 2), (12, 4)]


@covers("Interesting Times")
def test_the_original_interesting_times_can_leave_only_the_basic_goal():
    table = among(*MIGHTY, plots=["Interesting Times"]).play("Interesting Times", way=2)
    assert list(table.standing) == [""]


PARALYZES = {
    "Cat Juggling": "Japan",
    "Chain Letter": "Pentagon",
    "Contract on America": "Democrats",
    "Crackdown on Crime": "The Mafia",
    "Death To All Fanatics": "Hackers",
    "Every Year Is Worse": "Republicans",
    "Metric System": "CFL-AIO",
    "Vile Secretions": "Tabloids",
    "Waiting Period": "Russia",
    "Whistle Blowers": "Italy",
}


@covers()
@pytest.mark.parametrize(("card", "group"), PARALYZES.items())
def test_x2_4_a_paralyzed_group_still_counts(card, group):
    def outcome(options):
        table = among("Joggers", plots=[card], rivals=[seat(f"{group}*")], options=options)
        table.play(card, group).reach("turn", 1)
        return table.standing_of(1)[""]["groups"][0], table.offered("lead", group)

    assert off_and_on("weak_stoppers", outcome) == [(1, False), (2, False)]


@covers("Upheaval!")
def test_x2_5_upheaval_is_only_for_its_players_own_main_phase():
    def outcome(options):
        table = among("Texas", "Japan", plots=["Upheaval!"], options=options, active=3)
        off_turn = table.reach("response", 0, "knock").offered("play", "Upheaval!")
        table.reach("turn").play("Upheaval!", "Texas").settle()
        return off_turn, [len(player.structure.groups) for player in table.state.players]

    assert off_and_on("weak_stoppers", outcome) == [(True, [1, 0, 0]), (False, [1, 0, 0])]


def test_x3_1_x3_2_n17_2_a_cancel_comes_before_the_play_that_would_forbid_it():
    def outcome(options):
        table = among(
            "Trekkies",
            illuminati=DISCORDIA,
            plots=["Nationalization"],
            rivals=[seat(f"{NUCLEAR}*")],
            options=options,
        )
        return table.play("Nationalization", NUCLEAR).offered("play", NUCLEAR)

    assert off_and_on("five_steps", outcome) == [False, True]


def raid(options, *groups, second=None, third=None, **keys):
    """Texas to control Mossad: 6 + 8 - 7 - 5 = 2."""
    defender = seat("Democrats*", "Mossad* > Democrats", **(second or {}))
    table = among(
        "Texas*", *groups, rivals=[defender, third or seat("Dentists")], options=options, **keys
    )
    return table.attack("Texas", "Mossad")


def in_contest(table, number):
    while (table.asked, table.floor, table.state.attack.stage) != ("attack", number, "contest"):
        table.first()
    return table


def test_x3_2_aid_can_be_cancelled_only_straight_after_it_is_given():
    options = {"five_steps": True}
    table = (
        in_contest(raid(options, "Russia*", third=seat(f"{NUCLEAR}*")), 0)
        .do("aid", "Russia")
        .do("done")
    )
    assert (table.decision.moment, table.floor) == ("supported", 2)
    assert not in_contest(table.do("done"), 2).offered("play", NUCLEAR)
    table = (
        in_contest(raid(options, "Russia*", third=seat(f"{NUCLEAR}*")), 0)
        .do("aid", "Russia")
        .do("done")
    )
    assert table.play(NUCLEAR).needed == 2


def test_x3_3_an_attack_goes_through_five_steps():
    table, stages = raid({"five_steps": True}, second={"plots": ["Bribery"]}), []
    while table.state.attack:
        stages.append("roll" if table.state.attack.rolled else table.state.attack.stage)
        table.first()
    assert list(dict.fromkeys(stages)) == ["declare", "initiation", "privilege", "contest", "roll"]
    assert table.last("base_roll")["needed"] == 2


def test_x3_3_the_leader_is_cancelled_in_the_first_step_or_never():
    def outcome(options):
        return in_contest(raid(options, third=seat(f"{NUCLEAR}*")), 2).offered("play", NUCLEAR)

    assert off_and_on("five_steps", outcome) == [True, False]
    table = raid({"five_steps": True}, third=seat(f"{NUCLEAR}*")).to(2).play(NUCLEAR)
    assert table.named("attack_cancelled")


def test_x3_3_aid_and_privilege_wait_for_their_steps():
    def offers(options):
        table = raid(options, "Russia*", plots=["Terrorist Nuke"])
        return (
            table.offered("play", "Terrorist Nuke"),
            table.offered("aid"),
            table.offered("play", PLAIN),
        )

    assert off_and_on("five_steps", offers) == [(True, True, True), (True, False, False)]


def test_x3_3_n10_13_later_changes_leave_the_base_roll_and_spent_tokens_alone():
    def needed(options):
        table = in_contest(raid(options, second={"plots": ["Commitment", "Peace in Our Time"]}), 1)
        in_contest(table.play("Commitment", "Mossad"), 1).play("Peace in Our Time")
        return table.needed

    assert off_and_on("five_steps", needed) == [(6 - 1) + 8 - 8 - 5, 2]


def test_x3_3_in_solitaire_too_the_base_roll_is_fixed():
    def needed(options):
        table = Table(
            "Texas*",
            resources=[f"{LASERS}*"],
            targets=["Mossad"],
            plots=["Bribery"],
            options=options,
        )
        return table.attack("Texas", "Mossad").play(LASERS, "Texas", option="remove Violent").needed

    assert off_and_on("five_steps", needed) == [6 + 4 - 7, 6 + 8 - 7]


@pytest.mark.parametrize(("make", "start"), [(among, "turn"), (Table, "flip")])
def test_x4_a_card_for_any_time_can_be_paid_for_as_the_turn_starts(make, start):
    def offered(options):
        table = make("Mossad*", plots=["New Blood"], start=start, options=options)
        return table.decision.moment == "start" and table.offered("play", "New Blood")

    assert off_and_on("any_time", offered) == [False, True]


def test_x5_anybody_may_attack_a_secret_group_which_has_five_more_against_most():
    def outcome(options):
        table = among("Texas*", "Junk Mail*", "Vampires*", waiting=["Templars"], options=options)
        leaders = ("Texas", "Junk Mail", "Vampires", PLAIN)
        return [
            table.can_attack(each, "Templars") and table.strength(each, "Templars")
            for each in leaders
        ]

    assert off_and_on("simple_secrecy", outcome) == [
        [False, 1 + 6 - 6, 2 + 6 - 6, 10 - 6 + 6],
        [6 + 4 + 6 - 6 - 5, 1 + 6 - 6, 2 + 6 - 6, 10 + 6 - 6],
    ]


def test_x5_in_solitaire_too():
    def offered(options):
        return Table("Texas*", targets=["Templars"], options=options).offered(
            "attack", "Texas", "Templars"
        )

    assert off_and_on("simple_secrecy", offered) == [False, True]


def discordia(*groups, **keys):
    return seat("Trekkies*", *groups, illuminati=DISCORDIA, **keys)


def test_x6_1_no_token_of_such_a_group_attacks_or_aids_either_way():
    def outcome(options):
        table = among("Japan*", "Hackers*", rivals=[discordia()], options=options)
        return table.can_attack("Japan", "Trekkies"), table.attack("Hackers", "Trekkies").offered(
            "aid", "Japan"
        )

    assert off_and_on("simple_immunity", outcome) == [(False, False)] * 2


def test_x6_2_such_a_token_cannot_pay_to_cancel_a_plot_that_the_immune_group_paid_for():
    def outcome(options):
        own = discordia(plots=["The Weird Turn Pro"])
        table = Rivals(own, seat("Texas*", tokens=0, plots=["Hoax"]), options=options)
        return table.play("The Weird Turn Pro").offered("play", "Hoax")

    assert off_and_on("simple_immunity", outcome) == [True, False]


def test_x6_3_such_a_token_cannot_pay_for_a_plot_on_the_immune_group():
    def outcome(options):
        table = among(
            "Texas*", tokens=0, plots=["Cat Juggling"], rivals=[discordia()], options=options
        )
        return table.offered("play", "Cat Juggling")

    assert off_and_on("simple_immunity", outcome) == [True, False]


def test_x6_4_the_hand_is_safe_from_such_tokens_but_not_from_a_free_ability():
    def outcome(options):
        rival = discordia(plots=["Vultures"], waiting=["Japan"])
        table = among(
            "Post Office*", tokens=0, plots=["Agent in Place"], rivals=[rival], options=options
        )
        return table.offered("play", "Agent in Place"), table.offered(
            "play", "Post Office", option=1
        )

    assert off_and_on("simple_immunity", outcome) == [(True, False), (False, True)]


def test_x6_5_immunity_to_a_kind_of_attack_stops_every_card_that_would_start_one():
    def victims(options):
        rivals = [seat("Moonbase", "Hawaii", "Italy")]
        table = among("Dentists", plots=["Tornado"], rivals=rivals, options=options)
        return {choice.card for choice in table.do("play", "Tornado").decision.offers("pick")}

    assert off_and_on("simple_immunity", victims) == [{"Hawaii", "Italy"}] * 2


def test_x6_in_solitaire_too_immunity_is_to_groups_alone():
    def struck(options):
        table = Table(
            "Stonehenge",
            "Gordo Remora",
            plot_deck=["Withering Curse"],
            start="flip",
            options=options,
        )
        return bool(table.named("attack_declared"))

    assert off_and_on("simple_immunity", struck) == [False, True]
