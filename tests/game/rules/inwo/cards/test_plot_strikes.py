"""The deck's Disasters and Assassinations, and the Plots that answer them."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
PLAIN_GROUP = "The Rhinestone King"
# Closeness at each depth (N10.5).
NEAR, MIDDLE, FAR = 10, 5, 0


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


def at(closeness, group):
    return {
        NEAR: [group],
        MIDDLE: ["Democrats", f"{group} > Democrats"],
        FAR: ["Democrats", "Republicans > Democrats", f"{group} > Republicans"],
    }[closeness]


def dice(total):
    return [total // 2, total - total // 2]


@covers()
@pytest.mark.parametrize(
    ("card", "place", "strength"),
    [
        ("Atomic Monster", "Hawaii", 20 - 1),
        ("Atomic Monster", "Brazil", 16 - 3),
        ("Atomic Monster", "Japan", 24 - 6),
        ("Atomic Monster", "California", 24 - 5),
        ("Earthquake", "Las Vegas", 16 - 2),
        ("Earthquake", "Brazil", 12 - 3),
        ("Epidemic", "Brazil", 14 - 3),
        ("Giant Kudzu", "Las Vegas", 24 - 2),
        ("Giant Kudzu", "Hawaii", 30 - 1),
        ("Hurricane", "Hawaii", 20 - 1),
        ("Hurricane", "Brazil", 16 - 3),
        ("Meteor Strike", "Brazil", 16 - 3),
        ("Nuclear Accident", "Las Vegas", 18 - 2),
        ("Nuclear Accident", "Brazil", 14 - 3),
        ("The Oregon Crud", "Las Vegas", 24 - 2),
        ("Plague of Demons", "Las Vegas", 10 - 2),
        ("Rain of Frogs", "Brazil", 10 - 3),
        ("Tidal Wave", "Hawaii", 24 - 1),
        ("Tidal Wave", "Brazil", 20 - 3),
        ("Tornado", "Las Vegas", 12 - 2),
        ("Volcano", "Las Vegas", 18 - 2),
    ],
)
def test_n13_2_a_disaster_strikes_with_its_power_and_takes_a_token(card, place, strength):
    table = flip(card, *at(MIDDLE, f"{place}*"), dice=[6, 6])
    assert final_strength(table) == strength - MIDDLE
    assert (table.tokens(place), table.zone(card)) == (0, "discards")


@covers()
@pytest.mark.parametrize(
    ("card", "place", "closeness", "roll"),
    [
        ("Atomic Monster", "Hawaii", MIDDLE, 20 - 1 - MIDDLE - 7),
        ("Earthquake", "Las Vegas", FAR, 16 - 2 - 6),
        ("Giant Kudzu", "Las Vegas", NEAR, 24 - 2 - NEAR - 7),
        ("Meteor Strike", "Las Vegas", FAR, 16 - 2 - 5),
        ("Nuclear Accident", "Las Vegas", MIDDLE, 18 - 2 - MIDDLE - 5),
        ("The Oregon Crud", "Las Vegas", NEAR, 24 - 2 - NEAR - 10),
        ("Plague of Demons", "Las Vegas", FAR, 10 - 2 - 6),
        ("Rain of Frogs", "Hawaii", FAR, 10 - 1 - 7),
        ("Tidal Wave", "Hawaii", NEAR, 24 - 1 - NEAR - 11),
        ("Tornado", "Las Vegas", FAR, 12 - 2 - 5),
        ("Volcano", "Las Vegas", NEAR, 18 - 2 - NEAR - 2),
    ],
)
def test_n13_3_a_disaster_destroys_only_at_its_margin(card, place, closeness, roll):
    assert result(flip(card, *at(closeness, place), dice=dice(roll))) == "destroyed"
    assert result(flip(card, *at(closeness, place), dice=dice(roll + 1))) == "devastated"


@covers()
@pytest.mark.parametrize("card", ["Epidemic", "Hurricane"])
def test_n13_3_some_disasters_never_destroy(card):
    assert result(flip(card, *at(FAR, "Hawaii"), dice=[1, 1])) == "devastated"


@covers()
@pytest.mark.parametrize(
    ("card", "group"),
    [
        *((card, "Las Vegas") for card in ("Atomic Monster", "Hurricane", "Tidal Wave")),
        *(
            (card, "Brazil")
            for card in ("The Oregon Crud", "Plague of Demons", "Tornado", "Volcano")
        ),
        ("Earthquake", PLAIN_GROUP),
        ("Sniper", "Brazil"),
    ],
)
def test_l2_3_a_strike_with_no_eligible_victim_is_discarded(card, group):
    table = flip(card, group)
    assert (table.zone(card), table.named("attack_declared")) == ("discards", [])


@covers("Rain of Frogs")
def test_each_frog_god_feeds_the_rain_of_frogs():
    table = flip("Rain of Frogs", "Hawaii", resources=["The Frog God"] * 2)
    assert final_strength(table) == 10 + 2 * 4 - 1 - NEAR


@covers("Nuclear Accident")
def test_a_nuclear_accident_costs_the_power_companies_their_token():
    table = flip("Nuclear Accident", "Hawaii", "Nuclear Power Companies*", "NATO*").roll()
    assert (table.tokens("Nuclear Power Companies"), table.tokens("NATO")) == (0, 1)


@covers("Epidemic")
def test_groups_oppose_an_epidemic_as_they_would_any_attack():
    table = flip("Epidemic", "Brazil", "NASA*", "Feminists*")
    assert not table.offered("oppose", "Feminists")
    assert final_strength(table.do("oppose", "NASA")) == 14 - 3 - NEAR - 2


@covers("Giant Kudzu")
def test_any_group_may_fight_the_kudzu():
    table = flip("Giant Kudzu", "Las Vegas", "Feminists*").do("oppose", "Feminists")
    assert final_strength(table) == 24 - 2 - NEAR - 2


@covers()
@pytest.mark.parametrize(
    ("card", "power"),
    [
        ("Car Bomb", 8),
        ("Hit and Run", 10),
        ("Poison", 8),
        ("Sniper", 10),
        ("Withering Curse", 10),
    ],
)
def test_n12_7_an_assassination_kills(card, power):
    table = flip(card, *at(MIDDLE, PLAIN_GROUP), dice=[1, 1])
    assert final_strength(table) == power - 1 - MIDDLE
    assert [(each.card, each.killed) for each in table.state.fallen] == [(PLAIN_GROUP, True)]


@covers()
@pytest.mark.parametrize(
    ("card", "strikes"),
    [
        ("Withering Curse", False),
        ("Plague of Demons", False),
        ("Poison", True),
        ("Tornado", True),
    ],
)
def test_stonehenge_keeps_off_only_the_magic_strikes(card, strikes):
    assert bool(flip(card, "Stonehenge", PLAIN_GROUP).named("attack_declared")) == strikes


@covers()
@pytest.mark.parametrize(
    ("card", "strength"),
    [
        ("Air Magic", 20 - 3 * 3 - NEAR),
        ("Early Warning", 20 - 3 - NEAR - 10),
        ("Volunteer Aid", 20 - 3 - NEAR - 6),
    ],
)
def test_a_plot_defends_against_a_disaster(card, strength):
    assert final_strength(flip("Tidal Wave", "Brazil", plots=[card]).play(card)) == strength


@covers()
@pytest.mark.parametrize("card", ["Air Magic", "Early Warning", "Earth Magic", "Volunteer Aid"])
def test_a_disaster_defence_is_no_use_against_a_copy(card):
    table = main_phase("Brazil", "Druids*", plots=[card], targets=["Brazil"]).do("face")
    assert table.asked == "attack"
    assert not table.offered("play", card)


@covers("Air Magic")
def test_air_magic_costs_a_magic_action_or_the_top_plot():
    def paid(price):
        table = flip("Tidal Wave", "Brazil", "Ninjas*", plots=["Air Magic"])
        table.play("Air Magic", price=price)
        return table.tokens("Ninjas"), len(table.state.plot_deck)

    assert (paid(1), paid(2)) == ((0, 4), (1, 4 - 1))


@covers()
@pytest.mark.parametrize(
    ("card", "disaster"), [("Air Magic", "Earthquake"), ("Air Magic", "Volcano")]
)
def test_air_magic_cannot_calm_the_ground(card, disaster):
    table = flip(disaster, "Hawaii", plots=[card, "Early Warning"])
    assert table.offered("play", "Early Warning")
    assert not table.offered("play", card)


@covers("Earth Magic")
def test_earth_magic_lets_magic_groups_oppose_a_disaster():
    table = flip("Tidal Wave", "Brazil", "Druids*", "NASA*", plots=["Earth Magic"])
    assert not table.offered("oppose")
    assert not table.play("Earth Magic").offered("oppose", "NASA")
    assert final_strength(table.do("oppose", "Druids")) == 20 - 3 - NEAR - 2


@covers("Volunteer Aid")
def test_volunteers_bring_relief_on_the_next_turn():
    table = flip("Hurricane", "Hawaii", plots=["Volunteer Aid"], dice=[1, 1])
    assert table.play("Volunteer Aid").roll().state.devastated == ("Hawaii",)
    assert table.next_turn().state.devastated == ()


@covers()
@pytest.mark.parametrize("card", ["Early Warning", "Volunteer Aid"])
def test_a_disaster_defence_serves_for_one_disaster(card):
    table = Table(
        "Hawaii",
        start="flip",
        plots=[card, "Savings & Loan Scam"],
        plot_deck=["Hurricane", "Tidal Wave"],
        dice=[6, 6] * 2,
    )
    table.play(card).roll().play("Savings & Loan Scam").do("draw")
    assert final_strength(table) == 24 - 1 - NEAR


def saved_by(card, roll=2):
    """A Sniper fires; the next turn brings a Hit and Run."""
    deck = ["Sniper", "Hit and Run", BLANK_PLOT]
    groups = at(FAR, PLAIN_GROUP)
    table = Table(*groups, start="flip", plots=[card], plot_deck=deck, dice=[*dice(roll), 6, 6])
    return table.until("rolled").play(card).roll()


@covers()
@pytest.mark.parametrize(
    ("card", "against_destroy", "against_assassins"),
    [
        ("Mistaken Identity", 0, 0),
        ("Bodyguard", 6, 6),
        ("Talisman of Ahrimanes", 2, 10),
        ("Head in a Jar", 0, 10),
    ],
)
def test_a_plot_foils_an_assassin_and_may_stay_on_guard(card, against_destroy, against_assassins):
    table = saved_by(card)
    assert table.zone(PLAIN_GROUP) == "structure"
    assert table.strength(PLAIN, PLAIN_GROUP, "destroy") == 10 - 1 - against_destroy
    assert final_strength(table.next_turn().until("turn")) == 10 - 1 - against_assassins


@covers()
@pytest.mark.parametrize("card", ["Head in a Jar", "Talisman of Ahrimanes"])
def test_the_roll_of_a_foiled_assassin_cannot_be_changed(card):
    table = flip("Sniper", *at(FAR, PLAIN_GROUP), plots=[card, "Bribery"], dice=[1, 1])
    assert table.offered("play", "Bribery")
    assert not table.play(card).offered("play", "Bribery")


@covers("Head in a Jar")
def test_a_head_in_a_jar_takes_no_new_puppet():
    assert saved_by("Mistaken Identity").player.structure.open_arrows_of(PLAIN_GROUP)
    assert not saved_by("Head in a Jar").player.structure.open_arrows_of(PLAIN_GROUP)


@covers()
@pytest.mark.parametrize(
    ("card", "against_destroy", "against_assassins"),
    [
        ("Bodyguard", 6, 6),
        ("Talisman of Ahrimanes", 2, 10),
    ],
)
def test_a_guard_may_be_taken_on_after_a_miss(card, against_destroy, against_assassins):
    table = saved_by(card, roll=12)
    assert table.strength(PLAIN, PLAIN_GROUP, "destroy") == 10 - 1 - against_destroy
    assert final_strength(table.next_turn().until("turn")) == 10 - 1 - against_assassins


@covers("Read My Lips")
def test_read_my_lips_does_not_stop_an_assassin():
    table = flip("Sniper", *at(FAR, PLAIN_GROUP), plots=["Read My Lips", "Bodyguard"], dice=[1, 1])
    assert table.offered("play", "Bodyguard")
    assert not table.offered("play", "Read My Lips")


@covers()
@pytest.mark.parametrize(
    ("card", "roll", "power"),
    [
        ("Annual Convention", 2, 12),
        ("Annual Convention", 6, 9),
    ],
)
def test_a_convention_in_a_ruined_place_strikes_an_organization(card, roll, power):
    groups = ("Las Vegas", "Lawyers", "Druids*", "NATO*")
    table = flip("Volcano", *groups, plots=[card], dice=[*dice(roll), 1, 1])
    table.until("response").play(card, "Lawyers")
    assert not table.offered("aid", "NATO")
    assert final_strength(table.do("aid", "Druids")) == power + 2 - 4
    assert table.zone("Lawyers") == "kills"


@covers("18 1/2-Minute Gap")
def test_the_gap_cancels_the_decks_disaster_for_the_token_and_a_card_from_each_deck():
    table = Table(
        "Japan", start="flip", plots=["18 1/2-Minute Gap"], plot_deck=["Earthquake", "Hex", "Hex"]
    )
    table.play("18 1/2-Minute Gap")
    assert [event["target"] for event in table.named("attack_cancelled")] == ["Japan"]
    burned = [event["card"] for event in table.named("card_moved") if event["reason"] == "burned"]
    assert [table.state.card(card).deck for card in burned] == ["plots", "groups"]
    spent = [event["source"] for event in table.named("token_moved") if event["reason"] == "spent"]
    assert spent == ["Bavarian Illuminati"]


@covers("Time Warp")
def test_time_warp_makes_the_deck_roll_again_but_not_the_player():
    table = Table(
        "Hawaii", start="flip", plots=["Time Warp"], plot_deck=["Earthquake"], dice=[1, 1, 6, 6]
    )
    table.until("rolled").play("Time Warp")
    assert [event["roll"] for event in table.named("attack_rolled")] == [2, 12]
    assert table.named("attack_resolved")[0]["result"] == "failed"

    own = Table(plots=["Time Warp"], targets=["Dentists"], dice=[1, 1])
    assert not own.attack("Bavarian Illuminati", "Dentists").do("done").offered("play")
