"""Plots that cancel a play or an action, foil an attack, or change the dice."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers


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


def facing(twin, *groups, **keys):
    return main_phase(twin, *groups, targets=[twin], **keys).do("face")


def rolled(*groups, kind="control", **keys):
    """The Illuminati has rolled against Texas, needing 10 - 6, and has two tokens left."""
    table = main_phase(*groups, tokens=3, targets=["Texas"], **keys)
    return table.attack(PLAIN, "Texas", kind).do("done")


@covers("Hoax")
def test_n13_2_a_hoax_cancels_a_disaster_and_the_token_returns():
    table = flip("Volcano", "Hawaii*", "Democrats*", tokens=0, plots=["Hoax"]).play("Hoax")
    assert (table.named("attack_resolved"), table.zone("Volcano")) == ([], "discards")
    assert table.state.tokens == {"Hawaii": 1}
    assert len(table.state.plot_deck) == 4 - 1


@covers("Hoax")
def test_a_hoax_needs_six_power():
    table = flip("Solidarity", "Republicans*", tokens=0, plots=["Hoax"])
    assert (table.asked, table.zone("Solidarity")) == ("turn", "table")


@covers("Hoax")
def test_n17_6_a_cancelled_order_leaves_the_old_one_in_force():
    table = flip("Solidarity", "NASA", plots=["Hoax"], orders=["Gun Control"]).play("Hoax")
    assert (table.zone("Solidarity"), table.zone("Gun Control")) == ("discards", "table")


@covers()
@pytest.mark.parametrize(
    ("card", "price", "tokens", "plots"),
    [
        ("Secrets Man Was Not Meant To Know", 1, 0, 4),
        ("Secrets Man Was Not Meant To Know", 2, 2, 4 - 2),
    ],
)
def test_secrets_cancel_for_every_illuminati_token_or_two_plots(card, price, tokens, plots):
    table = flip("Solidarity", "NASA", tokens=2, plots=[card]).play(card, price=price)
    assert table.resistance("NASA") == 4
    assert (table.tokens(PLAIN), len(table.state.plot_deck)) == (tokens, plots)


@covers("Computer Security")
def test_computer_security_cancels_a_plot_aimed_at_a_computer_group():
    table = flip("Tidal Wave", "Finland", "Post Office*", plots=["Computer Security"])
    table.play("Computer Security")
    assert (table.named("attack_resolved"), table.tokens("Post Office")) == ([], 0)


@covers("Computer Security")
def test_computer_security_does_not_shield_other_groups():
    table = flip("Tidal Wave", "Brazil", "Post Office*", plots=["Computer Security", "Hoax"])
    assert table.offered("play", "Hoax")
    assert not table.offered("play", "Computer Security")


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "tokens_left"),
    [
        ("Are We Having Fun Yet?", "Democrats", 0),
        ("Gremlins", "Post Office", 1),
        ("Dead Air", "Cable TV", 0),
        ("Payoff", "Democrats", 1),
    ],
)
def test_n17_10_cancelling_the_action_of_a_copy_ends_its_attack(card, twin, tokens_left):
    table = facing(twin, plots=[card], dice=[1, 1]).play(card).roll()
    assert (table.zone(twin), table.zone(f"{twin} #2")) == ("structure", "discards")
    assert table.tokens(PLAIN) == tokens_left


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "payer", "offered"),
    [
        ("Are We Having Fun Yet?", "Republicans", "Democrats*", True),
        ("Are We Having Fun Yet?", "Texas", "Democrats*", False),
        ("Gremlins", "Texas", "Post Office*", False),
        ("Dead Air", "Texas", "Big Media*", False),
        ("Dead Air", "Cable TV", "Big Media*", False),
    ],
)
def test_a_cancel_needs_its_kind_of_group_and_its_price(card, twin, payer, offered):
    table = facing(twin, payer, tokens=0, plots=[card, "Payoff"])
    assert table.offered("play", "Payoff")
    assert table.offered("play", card) == offered


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "tokens_left"),
    [
        ("Read My Lips", "The Power Spouse", 1),
        ("Cover-Up", "N.S.A.", 0),
    ],
)
def test_a_successful_attack_is_made_to_fail(card, twin, tokens_left):
    table = facing(twin, plots=[card], dice=[1, 1]).until("rolled").play(card)
    assert (result(table), table.tokens(PLAIN)) == ("failed", tokens_left)


@covers()
@pytest.mark.parametrize(
    "card",
    [
        "Read My Lips",
        "Cover-Up",
        "Bodyguard",
        "Mistaken Identity",
        "Head in a Jar",
        "Fnord!",
    ],
)
def test_these_do_not_answer_the_roll_of_a_copy_against_an_open_organization(card):
    table = facing("Democrats", plots=[card, "Murphy's Law"], dice=[1, 1]).until("rolled")
    assert table.offered("play", "Murphy's Law")
    assert not table.offered("play", card)


@covers("Bribery")
def test_bribery_turns_a_roll_into_two_for_every_illuminati_token():
    table = rolled(plots=["Bribery"], dice=[6, 6]).play("Bribery")
    assert (result(table), table.last("roll_changed")["roll"]) == ("captured", 2)
    assert table.tokens(PLAIN) == 0


@covers("Murphy's Law")
def test_murphys_law_turns_a_roll_into_twelve():
    table = flip("Volcano", "Hawaii", plots=["Murphy's Law"], dice=[1, 1]).play("Murphy's Law")
    assert (result(table), table.last("roll_changed")["roll"]) == ("failed", 12)
    assert table.tokens(PLAIN) == 0


@covers()
@pytest.mark.parametrize(
    ("card", "payer", "dice", "shift", "roll", "outcome"),
    [
        ("Computer Virus", "NASA", [3, 3], "-2", 6 - 2, "captured"),
        ("Computer Virus", "A.M.A.", [1, 2], "+2", 3 + 2, "failed"),
        ("Computer Virus", "Post Office", [1, 2], "-2", 2, "captured"),  # N11.14
    ],
)
def test_a_virus_shifts_a_roll_by_two(card, payer, dice, shift, roll, outcome):
    table = rolled(f"{payer}*", plots=[card], dice=dice).play(card, option=shift)
    assert (result(table), table.last("roll_changed")["roll"]) == (outcome, roll)
    assert table.tokens(payer) == 0


@covers("Fnord!")
def test_fnord_rerolls_for_the_top_target():
    table = rolled(plots=["Fnord!"], dice=[6, 6, 1, 1]).play("Fnord!")
    assert (result(table), len(table.state.group_deck)) == ("captured", 5 - 1)


@covers("Fnord!")
def test_fnord_rerolls_for_two_group_cards_in_hand():
    table = rolled(plots=["Fnord!"], waiting=["NASA", "NATO"], dice=[6, 6, 1, 1])
    table.play("Fnord!", price=2, pay=["NASA", "NATO"])
    assert (result(table), table.zone("NASA"), table.zone("NATO")) == (
        "captured",
        "discards",
        "discards",
    )


@covers("Mothers' March")
def test_a_mothers_march_forces_a_reroll_at_four_less():
    table = flip(
        "Volcano", "Hawaii", "NATO*", tokens=0, plots=["Mothers' March"], dice=[1, 1, 2, 2]
    )
    assert final_strength(table.play("Mothers' March")) == 18 - 1 - 10 - 4
    assert (result(table), table.tokens("NATO")) == ("failed", 0)


@covers("Mothers' March")
def test_a_mothers_march_does_not_answer_an_attack_to_control():
    table = rolled(plots=["Mothers' March", "Bribery"], dice=[1, 1])
    assert table.offered("play", "Bribery")
    assert not table.offered("play", "Mothers' March")


@covers("The Second Bullet")
def test_the_second_bullet_lets_those_that_could_have_aided_do_so_after_the_roll():
    card = "The Second Bullet"
    table = rolled("Feminists*", "Dentists*", kind="destroy", plots=[card], dice=[4, 4]).play(card)
    assert not table.offered("aid", "Dentists")
    assert table.do("aid", "Feminists").needed == 10 + 3 + 2 - 6
    assert (result(table), table.tokens("Feminists")) == ("destroyed", 0)
