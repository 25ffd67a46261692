"""New World Orders, the Plots that end them, and Goal cards."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
PLAIN_GROUP = "The Rhinestone King"


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


def flip(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot, *[BLANK_PLOT] * 4], **keys)


def final_strength(table):
    """Finishes the attack, and gives the strength that it came to."""
    ends = ("attack_rolled", "attack_hopeless")
    return [each for each in table.roll().events if each["event"] in ends][-1]["needed"]


@covers()
@pytest.mark.parametrize(
    ("card", "powers"),
    [
        (
            "Chicken in Every Pot",
            {"Wall Street": 4 + 2, "Brazil": 3 + 2, "NATO": 3 - 1, "Texas": 6 + 2 - 1},
        ),
        ("Energy Crisis", {"Wall Street": 4 - 2, "Canada": 3 - 1, "Hawaii": 0}),
        ("World Hunger", {"Democrats": 6 - 2, "Brazil": 3 - 2, "France": 3 - 2}),
        ("Gun Control", {"Texas": 6 + 3, "Lawyers": 4 + 1, "NATO": 3, "NASA": 2}),
        (
            "Peace in Our Time",
            {"Japan": 6 + 1, "NATO": 3 - 1, "Lawyers": 4 - 1, "The Mafia": 6 - 1},
        ),
        ("Political Correctness", {"Democrats": 6 + 3, "Republicans": 5}),
        (
            "Bigger Business",
            {"Wall Street": 4 + 2, "Texas": 6 + 2, "Nuclear Power Companies": 4 + 3},
        ),
        (
            "Don't Forget to Smash the State",
            {"Texas": 6 - 3, "Pentagon": 6 - 3, "Big Media": 4 - 2},
        ),
        ("Law and Order", {"Texas": 6 + 2, "Pentagon": 6 + 2, "Pulpit Lobby": 3 + 3}),
    ],
)
def test_l2_3b_an_order_changes_power_as_soon_as_it_is_turned_up(card, powers):
    table = flip(card, *powers)
    assert {group: table.power(group) for group in powers} == powers
    assert table.power(PLAIN) == 10
    assert main_phase(PLAIN_GROUP, orders=[card]).power(PLAIN_GROUP) == 1


@covers()
@pytest.mark.parametrize(
    ("card", "group", "in_play", "as_target"),
    [
        ("Energy Crisis", "Canada", 4 - 1, 4 - 1),
        ("Energy Crisis", "Wall Street", 3, 3),
        ("Peace in Our Time", "Canada", 4 + 3, 4),
        ("Solidarity", "Texas", 6 * 2, 6 * 2),
    ],
)
def test_an_order_changes_resistance(card, group, in_play, as_target):
    assert main_phase(group, orders=[card]).resistance(group) == in_play
    assert main_phase(orders=[card], targets=[group]).strength(PLAIN, group) == 10 - as_target


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind", "strength"),
    [
        ("A Thousand Points of Light", "Pentagon", "Cycle Gangs", "control", 6 + 4 - 0 - 4),
        ("A Thousand Points of Light", "Pentagon", "Cycle Gangs", "destroy", 6 - 4 + 0 - 1),
        ("Fear and Loathing", "Pentagon", "Mossad", "control", 6 + 2 * 8 - 7),
        ("Fear and Loathing", "Pentagon", "Wargamers", "destroy", 6 + 8 - 1),
        ("Peace in Our Time", "Democrats", "Japan", "destroy", 6 - (6 + 3)),
        ("Military-Industrial Complex", "Pentagon", "Hawaii", "control", 6 + 4 - 2),
        ("World War 3", "Japan", "Brazil", "destroy", 6 * 3 - 4 - 3),
        ("World War 3", "Japan", "Brazil", "control", 6 + 4 - 3),
        ("World War 3", "Japan", "NASA", "destroy", 6 - 4 - 2),
        ("World War 3", "Texas", "Brazil", "destroy", 6 - 4 - 3),
    ],
)
def test_an_order_changes_an_attack(card, leader, target, kind, strength):
    table = main_phase(f"{leader}*", orders=[card], targets=[target])
    assert table.strength(leader, target, kind) == strength


@covers()
@pytest.mark.parametrize(
    ("card", "rest_of_colour"),
    [
        (
            "World Hunger",
            [
                "A Thousand Points of Light",
                "Chicken in Every Pot",
                "Energy Crisis",
                "Fear and Loathing",
            ],
        ),
        ("Solidarity", ["Gun Control", "Peace in Our Time", "Political Correctness", "Tax Reform"]),
        (
            "World War 3",
            [
                "Bigger Business",
                "Don't Forget to Smash the State",
                "Law and Order",
                "Military-Industrial Complex",
            ],
        ),
    ],
)
def test_n18_2_an_order_replaces_only_the_one_of_its_colour(card, rest_of_colour):
    orders = {"World Hunger", "Solidarity", "World War 3"}
    for new in rest_of_colour:
        table = flip(new, "NASA", orders=sorted(orders))
        assert set(table.state.table) == orders - {card} | {new}


@covers("World Hunger")
def test_world_hunger_takes_the_tokens_and_abilities_of_green_groups():
    table = flip("World Hunger", "California*", "Pollsters*")
    assert (table.tokens("California"), table.tokens("Pollsters")) == (0, 1)
    assert table.power("Pollsters") == 2  # without California's + 1


@covers("Political Correctness")
def test_political_correctness_outlaws_weak_conservatives():
    table = flip("Political Correctness", "Gun Lobby", "The Patient Heir", "Dentists")
    outlaws = [each for each in table.player.structure.groups if "Criminal" in table.traits(each)]
    assert outlaws == ["Gun Lobby"]


@covers("Military-Industrial Complex")
def test_corporations_stay_corporate_for_goals_alone():
    goal = "The Corporate Masters"
    table = main_phase(
        "CFL-AIO", orders=["Military-Industrial Complex"], goals=[goal], plots=["Tax Breaks"]
    )
    assert not table.offered("play", "Tax Breaks")
    assert table.standing[goal]["groups"] == (1 + 2, 10)


@covers("Tax Reform")
def test_tax_reform_defends_the_tax_office():
    table = main_phase("I.R.S.", orders=["Tax Reform"], targets=["I.R.S."]).do("face")
    assert final_strength(table) == 5 + 10 + 2 * 4 - (5 + 10 + 10)


@covers("Tax Reform")
def test_tax_reform_brings_the_owner_of_the_tax_office_a_plot_each_turn():
    assert flip("Bribery", "I.R.S.", orders=["Tax Reform"]).do("draw").offered("keep", "Bribery")
    assert not flip("Bribery", "NASA", orders=["Tax Reform"]).offered("draw")


def at_war(dice):
    table = main_phase("Japan*", orders=["World War 3"], targets=["Brazil"], dice=dice)
    return table.attack("Japan", "Brazil", "destroy").roll()


@covers("World War 3")
def test_the_victor_of_a_war_gains_a_token_and_a_plot():
    table = at_war([1, 1]).do("draw").do("keep")
    assert (table.tokens("Japan"), len(table.player.plots)) == (1, 1)


@covers("World War 3")
def test_the_loser_of_a_war_is_destroyed_and_is_not_the_players_kill():
    assert at_war([6, 6]).zone("Japan") == "dead"


@covers("Blood, Toil, Tears and Sweat", "Sweeping Reforms")
def test_four_media_power_ends_one_order():
    card = "Blood, Toil, Tears and Sweat"
    table = main_phase(
        "Big Media*", plots=[card, "Sweeping Reforms"], orders=["Solidarity", "World War 3"]
    )
    assert not table.offered("play", "Sweeping Reforms")
    table.play(card, "Solidarity")
    assert (list(table.state.table), table.tokens("Big Media")) == (["World War 3"], 0)


@covers("Sweeping Reforms")
def test_six_media_power_ends_every_order():
    table = main_phase(
        "Big Media*", "Pollsters*", plots=["Sweeping Reforms"], orders=["Solidarity", "World War 3"]
    )
    table.play("Sweeping Reforms")
    assert (list(table.state.table), table.state.tokens) == ([], {PLAIN: 1})


SIX = {
    "Violent": ["NATO", "Texas", "Mossad", "Russia", "Israel", "Urban Gangs"],
    "Peaceful": ["Japan", "Canada", "Red Cross", "A.M.A.", "Boy Sprouts", "Trekkies"],
    "Liberal": ["Democrats", "Feminists", "France", "Italy", "Finland", "EFF"],
    "Conservative": ["Republicans", "Germany", "Templars", "Gun Lobby", "OPEC", "Switzerland"],
    "Government": ["NASA", "Brazil", "China", "England", "Post Office", "MI-5"],
}


@covers()
@pytest.mark.parametrize(
    ("card", "victims", "held"),
    [
        ("Kill for Peace!", "Violent", "Peaceful"),
        ("Let Them Eat Cake!", "Liberal", "Conservative"),
        ("Power to the People", "Conservative", "Liberal"),
        ("The Hand of Madness", "Peaceful", "Violent"),
        ("Up Against the Wall!", "Government", "Violent"),
    ],
)
def test_l3_a_goal_is_met_by_a_pair_of_kills_and_holdings(card, victims, held):
    def wins(kills, holdings):
        groups = SIX[held][:holdings]
        groups[4:] = [
            f"{each} > {master}" for each, master in zip(groups[4:], groups, strict=False)
        ]
        return main_phase(*groups, kills=SIX[victims][:kills], goals=[card]).next_turn().won

    assert all(wins(*pair) for pair in [(2, 6), (3, 5), (4, 4), (5, 3), (6, 1)])
    assert not any(wins(*pair) for pair in [(1, 6), (2, 5), (3, 4), (4, 3), (5, 2), (6, 0)])


@covers()
@pytest.mark.parametrize(
    ("card", "groups", "doubled"),
    [
        ("Criminal Overlords", ["The Mafia", "Lawyers", "NATO"], 1),
        ("Criminal Overlords", ["The Mafia", "Loan Sharks", "New York", "Clone Arrangers"], 3),
        ("Hail Eris!", ["Hackers", "Psychiatrists", "Texas"], 1),
        ("The Corporate Masters", ["Wall Street", "Liquor Companies", "Texas"], 1),
    ],
)
def test_n21_8_a_goal_counts_up_to_three_groups_twice(card, groups, doubled):
    table = main_phase(*groups, goals=[card])
    assert table.standing[card]["groups"] == (1 + len(groups) + doubled, 10)


@covers()
@pytest.mark.parametrize(
    ("card", "last", "wins"),
    [
        ("Power for its Own Sake", "Democrats", True),  # 8 + 6 x 6 + 6
        ("Power for its Own Sake", "Republicans", False),  # 8 + 6 x 6 + 5
    ],
)
def test_fifty_power_wins(card, last, wins):
    groups = ["Texas", "Japan", "Pentagon", "C.I.A.", "CFL-AIO > Texas", "The Mafia > Japan"]
    table = main_phase(*groups, f"{last} > Pentagon", illuminati="The Network", goals=[card])
    assert table.next_turn().won == wins


@covers("Alternate Goals")
def test_alternate_goals_in_hand_make_room_for_a_second_goal():
    table = flip("Hail Eris!", "NASA", plots=["Alternate Goals"], goals=["Kill for Peace!"])
    assert set(table.do("adopt").player.goals) == {"Kill for Peace!", "Hail Eris!"}


@covers("Alternate Goals")
def test_alternate_goals_on_the_table_free_a_place_in_the_hand():
    table = main_phase(
        "NASA", plots=["Alternate Goals"], goals=["Kill for Peace!"], plot_deck=["Hail Eris!"]
    )
    table.play("Alternate Goals").next_turn().until("goal").do("adopt")
    assert (len(table.player.goals), len(table.player.plots)) == (2, 0)
