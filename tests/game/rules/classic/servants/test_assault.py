import pytest

from game.rules.classic.servants import threat
from tests.support.positions import BAVARIA, GNOMES, SERVANTS, group, position

EXAMPLE = ["Loan Sharks", "California", "Libertarians", "The Men in Black"]
COMPASS = [
    group("Texas", "north"),
    group("Militias", under="Texas"),
    group("CIA", "east"),
    group("Airlines", "south"),
    group("Hollywood", "west"),
    group("Hipsters", under="Hollywood"),
]
HIT, MISS = [1, 1], [6, 6]


def assault(groups, dice, pool=(), **rest):
    return position(groups=groups, pool=pool, dice=dice, start="servants-turn", **rest)


def declared(*arguments, **named):
    return assault(*arguments, **named).first("attack_declared")


def test_worked_example_1_s3_4_strength_24():
    assert threat.strength(position(pool=EXAMPLE).state) == 24


def test_worked_example_2_s3_5_california_leads_against_gun_lobby():
    rolled = assault(["Gun Lobby"], [1, 3, 4], EXAMPLE, illuminati=GNOMES).first("attack_rolled")
    assert (rolled["attacker"], rolled["lead"], rolled["strength"]) == (SERVANTS, "California", 24)
    assert (rolled["needed"], rolled["roll"], rolled["success"]) == (24 + 8 - 2 - 10, 7, True)


@pytest.mark.parametrize(
    ("face", "target"),
    [(1, "Militias"), (2, "CIA"), (3, "Airlines"), (4, "Hollywood"), (5, "Airlines")],
)
def test_s3_1_the_die_picks_the_weakest_group_of_a_side(face, target):
    assert declared(COMPASS, [face])["target"] == target
    assert threat.forecast(position(groups=COMPASS).state)[face - 1].targets == (target,)


def test_s3_1_a_side_is_the_arrow_that_the_branch_hangs_from():
    groups = [
        group("Pentagon", "north"),
        group("CIA", "east", "Pentagon"),
        group("Airlines", "south", "CIA"),
    ]
    assert position(groups=groups).structure.nodes["Airlines"].cell == (1, 0)
    assert declared(groups, [1])["target"] == "Airlines"
    assert assault(groups, [2]).all("no_target")


def test_s3_1_s3_4_a_six_adds_a_group_which_counts_and_rolls_again():
    table = assault(COMPASS, [6, 6, 2], deck=["Bribery", "New York", "FBI"], money=1)
    assert (table.state.pool, table.state.deck[0]) == (["New York", "FBI"], "Bribery")
    assert table.first("attack_declared", target="CIA")["strength"] == 11 + 7 + 4 + 5


@pytest.mark.parametrize("face", [1, 2, 5])
def test_s3_2_no_target_no_attack_and_nothing_on_the_pile(face):
    table = assault([group("Bloggers", "north")], [face], ["Texas"])
    assert (table.all("attack_declared"), table.state.pile_count) == ([], 0)


def test_s3_3_a_tie_goes_first_to_the_farthest():
    groups = ["Flat Earthers", "Texas", group("Libertarians", under="Texas")]
    assert declared(groups, [5], ["Democrats", "Pentagon"])["target"] == "Libertarians"


def test_s3_3_then_to_the_best_attack_with_the_best_lead_for_each():
    attack = declared(["Libertarians", "Health Food Stores"], [5], ["Democrats", "Republicans"])
    assert (attack["target"], attack["lead"]) == ("Health Food Stores", "Republicans")


@pytest.mark.parametrize(("die", "target"), [(1, "Airlines"), (2, "Libertarians")])
def test_s3_3_then_to_a_die(die, target):
    assert declared(["Airlines", "Libertarians"], [5, die])["target"] == target


def test_s3_4_a_group_adds_its_transferable_power_only_when_it_has_no_power():
    assert threat.strength(position(pool=["CIA", "Bloggers", "Hipsters"]).state) == 11 + 6 + 2


@pytest.mark.parametrize(
    ("target", "bonus"),
    [("Airlines", 2), ("Nuclear Power Companies", 2 + 2), ("The Mafia", 2 + 10)],
)
def test_s3_4_bonuses_to_destroy_count_where_they_cover_the_target(target, bonus):
    pool = ["Cycle Gangs", "Anti-Nuclear Activists", "FBI", "Hollywood"]
    assert declared([target], [1], pool)["strength"] == 11 + 2 + 4 + 2 + bonus


def test_s3_4_a_lead_only_bonus_counts_when_that_group_leads():
    lasers = ["Orbital Mind Control Lasers"]
    assert declared(lasers, [1], ["L-4 Society"])["strength"] == 11 + 1 + 10
    assert declared(lasers, [1], ["L-4 Society", "Texas"])["strength"] == 11 + 1 + 6 + 4


def test_s3_5_the_strongest_leads_even_when_a_weaker_would_do_better():
    assert declared(["Gun Lobby"], [1], ["Texas", "California"])["lead"] == "Texas"


@pytest.mark.parametrize(("die", "lead"), [(1, "Democrats"), (2, "Republicans")])
def test_s3_5_equal_leads_go_to_a_die(die, lead):
    assert declared(["Libertarians"], [1, die], ["Democrats", "Republicans"])["lead"] == lead


def test_s3_5_with_no_uncontrolled_group_they_attack_with_eleven_and_no_lead():
    attack = declared(["Texas"], [1])
    assert (attack["lead"], attack["strength"], attack["needed"]) == (None, 11, 11 - 6 - 10)


@pytest.mark.parametrize(("depth", "position_bonus"), [(1, 10), (2, 5), (3, 2), (4, 0)])
def test_s3_6_c6_2_closeness_defends(depth, position_bonus):
    chain = [*["Texas", "Pentagon", "CIA"][: depth - 1], "Airlines"]
    groups = [
        group(name, "north", master) for name, master in zip(chain, [None, *chain], strict=False)
    ]
    assert declared(groups, [1])["needed"] == 11 - 1 - position_bonus


def test_s3_6_c14_12_c14_14_groups_defend_but_c14_9_preppers_do_not():
    groups = [
        "Gun Lobby",
        group("Bloggers", under="Gun Lobby"),
        group("Vloggers", under="Gun Lobby"),
        "FEMA",
        "Preppers",
    ]
    assert declared(groups, [1])["needed"] == 11 - 2 - 10 - 10 - 5 - 5


def test_s3_6_c8_2_the_targets_money_counts_double_and_the_illuminatis_single():
    table = assault([group("Gun Lobby", money=4), group("CIA", money=9)], [1], EXAMPLE, money=5)
    assert {offer.card for offer in table.decision.offers("pay")} == {"Gun Lobby", BAVARIA}
    assert table.do("pay", "Gun Lobby", amount=3).needed == 20 - 6
    assert table.do("pay", BAVARIA, amount=2).needed == 20 - 6 - 2


def test_s3_7_a_failure_puts_the_weakest_uncontrolled_group_on_the_pile():
    table = assault(["Gun Lobby"], [1, *MISS], EXAMPLE)
    assert table.state.pile == ["The Men in Black"]
    assert "Gun Lobby" in table.structure


def test_s3_7_a_die_chooses_among_the_weakest():
    assert assault(["CIA"], [1, *MISS, 2], ["Texas", "Hipsters", "Bloggers"]).state.pile == [
        "Bloggers"
    ]


def test_s3_8_a_success_piles_the_target_and_the_lead_and_frees_the_puppets():
    groups = [group("Gun Lobby", money=1), group("Hipsters", under="Gun Lobby", money=2)]
    table = assault(groups, [1, *HIT], EXAMPLE).do("roll")
    assert table.state.pile == ["Gun Lobby", "California"]
    assert "Hipsters" in table.state.pool
    assert table.state.treasury("Gun Lobby") == table.state.treasury("Hipsters") == 0


def test_option_the_servants_pick_their_best_attack_without_a_die():
    table = assault(COMPASS, HIT, options={"targeting": "best"})
    assert table.first("attack_rolled")["target"] == "Militias"
    assert table.all("target_rolled") == []


def test_s5_1_money_specials_and_murphys_law_work_during_their_attack():
    table = assault(["Gun Lobby"], [1, *HIT], EXAMPLE, specials=["Slush Fund", "Murphy's Law"])
    table.do("done").do("play", "Slush Fund")
    assert table.do("pay", BAVARIA, amount=10).needed == 10
    assert not table.do("roll").do("play", "Murphy's Law").first("attack_resolved")["success"]


def test_s5_2_the_senate_skips_their_turn_which_still_counts_and_is_checked():
    senate = "Senate Investigating Committee"
    table = assault(["Gun Lobby"], [], EXAMPLE, specials=[senate], turn=8).do("play", senate)
    assert (table.all("target_rolled"), table.state.outcome.reason) == ([], "time")


def test_s5_3_a_group_revived_from_the_pile_still_counts():
    state = (
        position(specials=["Media Blitz"], pile=["Texas", "CIA"])
        .do("play", "Media Blitz", "CIA")
        .state
    )
    assert (state.pool, state.pile, state.pile_count) == (["CIA"], ["Texas"], 2)


def test_s5_4_the_irs_collects_nothing_and_the_cia_has_nobody_to_spy_on():
    table = position(groups=["IRS", group("CIA", money=9)], start="turn").carry_on("turn")
    assert table.state.treasury("IRS") == 0
    assert table.decision.offers("use") == []


def test_s3_6_the_forecast_gives_the_attack_with_and_without_the_money_that_could_be_spent():
    state = position(groups=[group("Gun Lobby", money=4)], money=5, pool=EXAMPLE).state
    assert threat.forecast(state)[0][2:] == (20, 20 - 8 - 5)


def test_s3_4_a_group_revived_in_mid_attack_does_not_join_it():
    table = assault(["Airlines"], [1], specials=["Media Blitz"], destroyed=["California"], money=1)
    assert table.do("done").do("play", "Media Blitz", "California").needed == 11 - 1 - 10
