"""Plots that lift one action or one defence, and Plots that add to an attack."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
PLAIN_GROUP = "The Rhinestone King"
# The Plot, a Group of its kind, and that Group's Power.
PLUS_TEN = [
    ("Albino Alligators", "Parade Organizers", 2),
    ("Benefit Concert", "Feminists", 2),
    ("The Big Score", "The Missing Union Boss", 2),
    ("Cold Fusion", "A.M.A.", 3),
    ("Harmonica Virgins", "Druids", 2),
    ("Infobahn", "Post Office", 4),
    ("Burning Zeal", "Neo-Luddites", 2),
    ("Just Say No", "The Prudent President", 2),
    ("Martial Law", "NASA", 2),
    ("Martyrs", "Fnord Motor Company", 2),
    ("Pulitzer Prize", "Glossy Magazines", 2),
    ("Save the Whales", "Anti-Nuclear Activists", 2),
    ("Slush Fund", "Fraternal Orders", 3),
    ("Stock Split", "Liquor Companies", 3),
    ("Doomsday Suitcase", "NATO", 3),
    ("World Cup Victory", "Brazil", 3),
    ("Crusade", "Pulpit Lobby", 3),
    ("Devival", "Rogue SubGenii", 2),
]


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


def flip(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot, *[BLANK_PLOT] * 4], **keys)


def final_strength(table):
    """Finishes the attack, and gives the strength that it came to."""
    ends = ("attack_rolled", "attack_hopeless")
    return [each for each in table.roll().events if each["event"] in ends][-1]["needed"]


def result(table):
    return table.roll().last("attack_resolved")["result"]


@covers()
@pytest.mark.parametrize(("card", "group", "power"), PLUS_TEN)
def test_n8_6_a_plus_ten_lifts_one_action_and_is_then_discarded(card, group, power):
    table = main_phase(f"{group}*", plots=[card], targets=[PLAIN_GROUP], dice=[1, 1])
    table.attack(group, PLAIN_GROUP).play(card)
    assert final_strength(table) == power + 10 - 4
    assert (table.power(group), table.zone(card)) == (power, "discards")


@covers()
@pytest.mark.parametrize(("card", "group"), [row[:2] for row in PLUS_TEN])
def test_n8_6_a_plus_ten_defends_until_the_turn_ends(card, group):
    table = main_phase(group, plots=[card], targets=[group], dice=[6, 6]).do("face")
    unaided = table.needed
    assert final_strength(table.play(card)) == unaided - 10
    assert table.zone(card) == "table"
    assert table.next_turn().zone(card) == "discards"


@covers()
@pytest.mark.parametrize("card", [row[0] for row in PLUS_TEN])
def test_n8_6_a_plus_ten_is_only_for_its_kind_of_group(card):
    table = main_phase(f"{PLAIN_GROUP}*", plots=[card], targets=[PLAIN_GROUP])
    assert not table.offered("play", card)
    assert not table.do("face").offered("play", card)


@covers("Martial Law", "Doomsday Suitcase")
def test_n8_7_different_plus_tens_add_up_but_n8_10_two_copies_do_not():
    plots = ["Martial Law", "Martial Law", "Doomsday Suitcase"]
    table = main_phase("Pentagon*", plots=plots, targets=[PLAIN_GROUP])
    table.attack("Pentagon", PLAIN_GROUP).play("Martial Law").play("Doomsday Suitcase")
    assert table.needed == 6 + 10 + 10 - 4
    assert not table.offered("play", "Martial Law #2")


@covers("Martial Law")
def test_n8_7_a_plus_ten_counts_once_in_self_defence():
    table = main_phase("NASA*", plots=["Martial Law"], targets=["NASA"]).do("face")
    table.play("Martial Law").do("oppose", "NASA")
    assert table.needed == 2 + 10 + 4 - (4 + 10 + 10 + 2 * 2)


@covers("Martial Law")
def test_n8_6_a_plus_ten_lifts_an_aiding_group():
    table = main_phase("NASA*", plots=["Martial Law"], targets=["Brazil"])
    table.attack(PLAIN, "Brazil", aid=["NASA"]).play("Martial Law")
    assert final_strength(table) == 10 + 2 + 10 - 3


@covers("Martial Law")
def test_n8_7_a_plus_ten_does_not_count_for_a_goal():
    table = main_phase("NASA*", plots=["Martial Law"]).play("Martial Law")
    assert table.standing[PLAIN]["power"] == (10 + 2, 50)


@covers("World Cup Victory", "Good Polls")
def test_n12_3_an_ordinary_defence_is_no_help_in_a_disaster():
    table = flip("Hurricane", "Brazil", plots=["World Cup Victory", "Good Polls"])
    assert not table.offered("play", "World Cup Victory")
    assert final_strength(table.play("Good Polls")) == 16 - 3 - 10


@covers("Pulitzer Prize")
def test_a_boosted_action_pays_for_a_plot_at_its_boosted_power():
    plots = ["Pulitzer Prize", "Sweeping Reforms"]
    table = main_phase("Glossy Magazines*", plots=plots, orders=["Solidarity"])
    assert not table.offered("play", "Sweeping Reforms")
    table.play("Pulitzer Prize").play("Sweeping Reforms")
    assert table.zone("Solidarity") == table.zone("Pulitzer Prize") == "discards"


@covers("Currency Speculation")
def test_currency_speculation_triples_an_action_of_a_bank():
    table = main_phase("Wall Street*", plots=["Currency Speculation"], targets=[PLAIN_GROUP])
    table.attack("Wall Street", PLAIN_GROUP).play("Currency Speculation")
    assert final_strength(table) == 4 * 3 - 4
    assert table.zone("Currency Speculation") == "discards"


@covers("Currency Speculation")
def test_currency_speculation_triples_one_defence_of_a_bank():
    table = main_phase("Wall Street", plots=["Currency Speculation"], targets=["Wall Street"])
    table.do("face").play("Currency Speculation")
    assert final_strength(table) == 4 + 10 + 4 - (3 * 3 + 10)
    assert table.zone("Currency Speculation") == "discards"


@covers("Good Polls")
def test_good_polls_triple_the_defence_of_one_alignment_until_the_next_turn():
    groups = ["Feminists", "Liquor Companies"]
    table = main_phase(*groups, plots=["Good Polls"], targets=groups, dice=[6, 6] * 2)
    table.play("Good Polls", option="Liberal")
    assert table.power("Feminists") == 2
    assert final_strength(table.do("face", "Feminists")) == 2 + 10 + 4 - (2 * 3 + 10)
    assert final_strength(table.do("face", "Liquor Companies")) == 3 + 10 + 4 - (1 + 10)
    assert table.next_turn().zone("Good Polls") == "discards"


@covers("Miracle Diet Plan")
def test_miracle_diet_plan_triples_the_next_action_of_a_science_group():
    table = main_phase(
        "A.M.A.*", "Glossy Magazines*", plots=["Miracle Diet Plan"], targets=[PLAIN_GROUP]
    )
    table.play("Miracle Diet Plan")
    assert table.tokens("Glossy Magazines") == 0
    assert final_strength(table.attack("A.M.A.", PLAIN_GROUP)) == 3 * 3 - 4
    assert table.zone("Miracle Diet Plan") == "discards"


@covers("Sucked Dry and Cast Aside!")
def test_a_group_sucked_dry_acts_at_four_times_its_power_and_is_nobodys_kill():
    card = "Sucked Dry and Cast Aside!"
    table = main_phase(
        "NATO*", illuminati="Servants of Cthulhu", plots=[card], targets=[PLAIN_GROUP], dice=[6, 6]
    )
    table.attack("NATO", PLAIN_GROUP).play(card)
    assert final_strength(table) == 3 * 4 - 4
    assert [each.card for each in table.state.fallen] == ["NATO"]
    assert table.standing["Servants of Cthulhu"]["destroyed"] == (0, 8)


@covers("Sucked Dry and Cast Aside!")
def test_neither_an_illuminati_nor_an_indestructible_group_can_be_sucked_dry():
    table = main_phase("Joggers*", plots=["Sucked Dry and Cast Aside!"])
    assert not table.offered("play", "Sucked Dry and Cast Aside!")


LAWYERS = "The First Thing We Do, Let's Kill All The Lawyers"


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind", "strength"),
    [
        ("Gossip at Eleven", "Cable TV", PLAIN_GROUP, "destroy", 3 + 5 - 1),
        ("Censorship", "NASA", "Pollsters", "control", 2 + 15 - 4),
        ("Censorship", "Dentists", "Pollsters", "destroy", 1 + 15 - 2),
        ("Censorship", "Fraternal Orders", "Pollsters", "destroy", 3 + 15 - 2),
        ("Eat the Rich!", "Cable TV", "Democrats", "destroy", 3 + 10 - 6),
        ("Ketchup is a Vegetable", "NATO", "NASA", "destroy", 3 + 5 - 2),
        (LAWYERS, "NATO", "Lawyers", "destroy", 3 + 20 - 4),
        ("Revolution!", "Democrats", "Brazil", "control", 6 + 10 - 3),
        ("Revolution!", "Democrats", "Brazil", "destroy", 6 + 10 - 3),
        ("Swiss Bank Account", PLAIN, "NASA", "control", 10 + 10 - 4),
    ],
)
def test_a_plot_adds_to_the_attack_that_it_names(card, leader, target, kind, strength):
    groups = [] if leader == PLAIN else [f"{leader}*"]
    table = main_phase(*groups, plots=[card], targets=[target])
    assert final_strength(table.attack(leader, target, kind).play(card)) == strength
    assert table.zone(card) == "discards"


@covers()
@pytest.mark.parametrize(
    ("card", "leader", "target", "kind"),
    [
        ("Gossip at Eleven", "Cable TV", "The Power Spouse", "destroy"),
        ("Gossip at Eleven", "Cable TV", PLAIN_GROUP, "control"),
        ("Gossip at Eleven", "NATO", PLAIN_GROUP, "destroy"),
        ("Censorship", "NATO", "Pollsters", "control"),
        ("Censorship", "NASA", "Lawyers", "control"),
        ("Eat the Rich!", "Cable TV", "Republicans", "destroy"),
        ("Eat the Rich!", "Cable TV", "Democrats", "control"),
        ("Eat the Rich!", "NATO", "Democrats", "destroy"),
        ("Ketchup is a Vegetable", "NATO", "NASA", "control"),
        ("Ketchup is a Vegetable", "NATO", "Lawyers", "destroy"),
        (LAWYERS, "NATO", "Lawyers", "control"),
        (LAWYERS, "NATO", "NASA", "destroy"),
        ("Revolution!", "NATO", "Texas", "control"),
        ("Swiss Bank Account", "NATO", "NASA", "control"),
        ("Whispering Campaign", "NATO", "NASA", "destroy"),
    ],
)
def test_a_plot_is_not_offered_in_another_attack(card, leader, target, kind):
    table = main_phase(f"{leader}*", plots=[card], targets=[target]).attack(leader, target, kind)
    assert table.asked == "attack"
    assert not table.offered("play", card)


@covers("Censorship")
def test_an_aiding_group_is_enough_for_censorship():
    table = main_phase("Post Office*", plots=["Censorship"], targets=["Pollsters"])
    table.attack(PLAIN, "Pollsters", aid=["Post Office"]).play("Censorship")
    assert final_strength(table) == 10 + 3 + 15 - 4


@covers("Gossip at Eleven")
def test_a_privileged_attack_loses_the_bonus_of_the_psychiatrists():
    table = main_phase(
        "Cable TV*", "Psychiatrists", plots=["Gossip at Eleven"], targets=[PLAIN_GROUP]
    )
    assert table.attack("Cable TV", PLAIN_GROUP, "destroy").needed == 3 + 6 - 1
    assert final_strength(table.play("Gossip at Eleven")) == 3 + 5 - 1


@covers("Revolution!")
def test_revolution_is_worth_twenty_against_a_dictatorship():
    brazil = {"name": "Brazil", "plots": ["Dictatorship"]}
    table = main_phase("Democrats*", brazil, plots=["Revolution!"])
    table.attack("Democrats", "Brazil", "destroy").play("Revolution!")
    assert final_strength(table) == 6 + 20 - (3 + 2)
    assert table.tokens(PLAIN) == 0


@covers("Revolution!")
def test_a_group_in_the_attack_cannot_pay_for_revolution():
    table = main_phase("Democrats**", tokens=0, plots=["Revolution!"], targets=["Brazil"])
    assert not table.attack("Democrats", "Brazil").offered("play", "Revolution!")


@covers()
@pytest.mark.parametrize(
    ("card", "target", "strength"),
    [
        ("Whispering Campaign", "NASA", 10 + 10 - 2),
        ("Whispering Campaign", PLAIN_GROUP, 10 + 15 - 1),
    ],
)
def test_a_whispering_campaign_hurts_a_personality_more(card, target, strength):
    table = main_phase("Cable TV*", plots=[card], targets=[target])
    assert final_strength(table.attack(PLAIN, target, "destroy").play(card)) == strength
    assert table.tokens("Cable TV") == 0


@covers()
@pytest.mark.parametrize(
    ("card", "victim", "returns"),
    [
        ("Gossip at Eleven", PLAIN_GROUP, False),
        ("Whispering Campaign", PLAIN_GROUP, False),
        ("Whispering Campaign", "NASA", True),
    ],
)
def test_a_disgraced_personality_never_returns(card, victim, returns):
    table = main_phase(
        "Cable TV***", plots=[card, "Media Blitz"], targets=[victim, victim], dice=[1, 1]
    )
    assert result(table.attack("Cable TV", victim, "destroy").play(card)) == "destroyed"
    assert table.offered("play", "Media Blitz") == returns


@covers("Sweepstakes Prize")
def test_a_sweepstakes_prize_helps_only_control_attacks_led_by_its_winner():
    table = main_phase(f"{PLAIN_GROUP}*", plots=["Sweepstakes Prize"] * 2, targets=["NASA"])
    table.play("Sweepstakes Prize")
    assert table.strength(PLAIN_GROUP, "NASA") == 1 + 4 - 4
    assert table.strength(PLAIN_GROUP, "NASA", "destroy") == 1 - 2
    assert table.strength(PLAIN, "NASA") == 10 - 4
    assert not table.offered("play", "Sweepstakes Prize #2")
