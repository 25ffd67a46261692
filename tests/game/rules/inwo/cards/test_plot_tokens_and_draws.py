"""Plots that give tokens, draw cards, or bring cards into play and out of it."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
PLAIN_GROUP = "The Rhinestone King"
RELOADS = [
    ("Bank Merger", "Wall Street"),
    ("Dollars for Decency", "Pentagon"),
    ("Flower Power", "Japan"),
    ("Freaking the Mundanes", "California"),
    ("Gang War", "New York"),
    ("New Federal Budget", "Texas"),
    ("Pledge Drive", "Democrats"),
    ("Red Scare", "Republicans"),
    ("Reload!", "The Mafia"),
    ("Tax Breaks", "CFL-AIO"),
    ("Dolphins", "California"),
    ("May Day", "Clone Arrangers"),
    ("Witch Hunt", "Vatican City"),
    ("Bathtub Meditation", "Dobbstown"),
]


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


@covers()
@pytest.mark.parametrize(("card", "group"), RELOADS)
def test_n8_9_a_reload_gives_a_token_to_one_group_of_any_power(card, group):
    table = main_phase(group, PLAIN_GROUP, plots=[card]).play(card)
    assert table.state.tokens == {group: 1}


@covers()
@pytest.mark.parametrize(("card", "group"), RELOADS)
def test_n8_9_a_reload_needs_a_tokenless_group_and_an_illuminati_action(card, group):
    assert not main_phase(f"{group}*", PLAIN_GROUP, plots=[card]).offered("play", card)
    assert not main_phase(group, f"{PLAIN_GROUP}*", tokens=0, plots=[card]).offered("play", card)


@covers("New Federal Budget")
def test_n8_9_a_reload_serves_several_groups_of_five_power_in_all():
    table = main_phase("NASA", "Brazil", "Post Office", plots=["New Federal Budget"])
    table.do("play", "New Federal Budget").do("pick", "NASA")
    assert not table.offered("pick", "Post Office")
    assert table.do("pick", "Brazil").state.tokens == {"NASA": 1, "Brazil": 1}


@covers("New Federal Budget", "Blitzkrieg")
def test_n5_4_blitzkrieg_gives_a_new_capture_the_token_that_a_reload_cannot():
    def capture(card):
        table = main_phase(tokens=2, plots=[card], targets=["NASA"], dice=[1, 1])
        return table.attack(PLAIN, "NASA").until("response", "turn")

    assert not capture("New Federal Budget").offered("play", "New Federal Budget")
    assert capture("Blitzkrieg").play("Blitzkrieg").tokens("NASA") == 1


@covers("Full Moon")
def test_a_full_moon_gives_every_fanatic_one_more_token():
    table = main_phase("Hackers*", "TV Preachers", "NASA", plots=["Full Moon"]).play("Full Moon")
    assert table.state.tokens == {"Hackers": 1 + 1, "TV Preachers": 1}


@covers("The Big Sellout")
def test_the_big_sellout_pays_a_token_for_each_group_and_none_for_a_resource():
    deck = ["Texas", "Bigfoot", "Japan", BLANK_TARGET]
    table = Table("NASA*", "NATO", start="flip", plots=["The Big Sellout"], target_deck=deck)
    table.play("The Big Sellout").do("sell").do("token", "NASA").do("sell").do("sell")
    assert not table.offered("token", "NASA")
    table.do("token", PLAIN).do("done")
    assert table.state.tokens == {PLAIN: 1 + 1, "NASA": 1 + 1}
    assert table.zone("Texas") == "discards"


@covers("Voodoo Economics")
def test_voodoo_economics_turns_plots_into_tokens_once_a_game():
    table = Table("NASA*", "NATO", start="flip", plots=["Voodoo Economics"] * 2)
    table.play("Voodoo Economics").do("sell")
    assert not table.offered("token", PLAIN)
    table.do("token", "NASA").do("sell")
    assert table.state.tokens == {"NASA": 1 + 1, "NATO": 1}
    assert len(table.state.plot_deck) == 5 - 2 - 1  # the last is the turn's flip
    assert table.until("turn").next_turn().until("response", "plot").asked == "plot"


@covers("March on Washington")
def test_a_march_pays_for_a_plot_as_six_power_of_any_kind_once_a_turn():
    plots = ["March on Washington"] * 2 + ["Media Connections", "Resistance is Useless!"]
    table = main_phase("NASA", plots=plots).play("Media Connections")
    assert "Media" in table.traits("NASA")
    assert (table.zone("March on Washington"), len(table.state.plot_deck)) == ("discards", 5 - 1)
    assert not table.offered("play", "Resistance is Useless!")


@covers("March on Washington")
def test_a_march_does_not_stand_in_for_the_illuminati_or_a_named_group():
    plots = ["March on Washington", "Hidden Influence", "Emergency Powers"]
    assert not main_phase("NASA", tokens=0, plots=plots).offered("play")


@covers("Savings & Loan Scam")
def test_the_scam_draws_three_plots_for_any_action():
    table = main_phase("Dentists*", tokens=0, plots=["Savings & Loan Scam"])
    table.play("Savings & Loan Scam")
    for _ in range(3):
        table.do("draw").do("keep")
    assert (table.asked, len(table.player.plots), table.tokens("Dentists")) == ("turn", 3, 0)


@covers("Crop Circles")
def test_crop_circles_pick_the_plot_that_is_turned_up():
    deck = ["Volcano", BLANK_PLOT, "Bribery"]
    table = Table("Druids*", start="flip", plots=["Crop Circles"], plot_deck=deck)
    table.play("Crop Circles").do("take", "Bribery")
    assert (table.offered("keep", "Bribery"), table.tokens("Druids")) == (True, 0)


@covers("Crop Circles")
def test_crop_circles_pick_the_target_that_is_turned_up():
    table = Table("Druids*", start="flip", plots=["Crop Circles"], target_deck=["NASA", "Texas"])
    table.do("top").play("Crop Circles").do("take", "Texas")
    assert list(table.state.targets) == ["Texas"]


@covers("Hat Trick")
def test_a_hat_trick_returns_a_used_plot_for_an_action_of_three_power():
    table = main_phase("NATO*", "Feminists*", "NASA", plots=["New Federal Budget", "Hat Trick"])
    table.play("New Federal Budget").play("Hat Trick")
    assert list(table.player.plots) == ["New Federal Budget"]
    assert table.state.tokens == {"Feminists": 1, "NASA": 1}


@covers("Deasil Engine")
def test_the_deasil_engine_destroys_a_gadget_and_no_other_resource():
    table = main_phase(resources=["Earthquake Projector", "Bigfoot"], plots=["Deasil Engine"])
    assert list(table.play("Deasil Engine").player.resources) == ["Bigfoot"]


@covers("Cover of Darkness")
def test_cover_of_darkness_saves_a_gadget_that_falls_with_its_group():
    table = main_phase(
        "NATO", resources=["Cyborg Soldiers > NATO"], plots=["Cover of Darkness"], dice=[1, 1]
    )
    table.attack(PLAIN, "NATO", "destroy").until("response").play("Cover of Darkness").roll()
    assert list(table.player.resources) == ["Cyborg Soldiers"]


@covers("The Stars Are Right")
def test_the_stars_bring_a_resource_into_play():
    table = main_phase(plots=["The Stars Are Right"], targets=["Bigfoot"])
    table.play("The Stars Are Right", "Bigfoot")
    assert (list(table.player.resources), table.tokens(PLAIN)) == (["Bigfoot"], 0)


@covers("Reorganization")
def test_a_reorganization_moves_any_number_of_groups_for_one_action():
    table = main_phase("Texas", "NASA", "Dentists", plots=["Reorganization"]).play("Reorganization")
    for group in ("NASA", "Dentists"):
        table.do("move", group)
        side = next(each.option for each in table.decision.choices if each.target == "Texas")
        table.do("place", group, "Texas", side)
    assert set(table.do("done").player.structure.puppets("Texas")) == {"NASA", "Dentists"}
    assert table.tokens(PLAIN) == 0


@covers("Upheaval!")
def test_n24_12_an_upheaval_discards_a_group_and_its_puppets_wait():
    table = main_phase("Texas", "NASA > Texas", plots=["Upheaval!"], turn=2)
    table.play("Upheaval!", "Texas")
    assert (table.zone("Texas"), table.zone("NASA"), table.tokens(PLAIN)) == (
        "discards",
        "waiting",
        0,
    )


@covers("Upheaval!")
def test_n8_1_an_upheaval_is_discarded_once_it_is_over():
    table = main_phase("Texas", plots=["Upheaval!"], turn=2).play("Upheaval!")
    assert table.zone("Upheaval!") == "discards"


@covers("Upheaval!")
def test_there_is_no_upheaval_in_the_first_turn():
    assert not main_phase("Texas", plots=["Upheaval!"], turn=1).offered("play", "Upheaval!")


@covers()
@pytest.mark.parametrize(
    ("card", "group", "pile", "tokens_left"),
    [
        ("Clone", PLAIN_GROUP, "killed", {PLAIN: 1, "Cable TV": 1, "NATO": 1}),
        ("Counter-Revolution", "Brazil", "kills", {"Cable TV": 1, "NATO": 1}),
        ("Media Blitz", "NASA", "kills", {PLAIN: 1, "NATO": 1}),
    ],
)
def test_n16_1_a_revival_lets_a_copy_be_attacked(card, group, pile, tokens_left):
    table = main_phase("Cable TV*", "NATO*", plots=[card], targets=[group], **{pile: [group]})
    assert not table.offered("attack", "NATO", f"{group} #2")
    assert table.play(card).offered("attack", "NATO", f"{group} #2", "control")
    assert (list(table.state.fallen), table.state.tokens) == ([], tokens_left)


@covers()
@pytest.mark.parametrize(
    ("card", "helper", "tokens_left"),
    [
        ("Clone", "Clone Arrangers", 1),
        ("Impostor", "Feminists", 0),
    ],
)
def test_a_killed_personality_is_replaced_with_no_roll(card, helper, tokens_left):
    victim = ["The Power Spouse"]
    table = main_phase(f"{helper}*", plots=[card], targets=victim, killed=victim).play(card).roll()
    assert (table.zone("The Power Spouse #2"), list(table.state.fallen)) == ("structure", [])
    assert table.tokens(helper) == tokens_left


@covers()
@pytest.mark.parametrize(
    ("card", "group", "pile"),
    [
        ("Clone", PLAIN_GROUP, "destroyed"),
        ("Impostor", "The Power Spouse", "killed"),
        ("Counter-Revolution", "Texas", "destroyed"),
        ("Media Blitz", PLAIN_GROUP, "killed"),
    ],
)
def test_l2_8h_a_copy_that_the_revival_does_not_fit_is_discarded(card, group, pile):
    table = main_phase("Cable TV*", plots=[card], targets=[group], **{pile: [group]})
    assert table.zone(f"{group} #2") == "discards"


@covers("And STAY Dead!")
def test_a_group_told_to_stay_dead_cannot_be_revived():
    plots = ["And STAY Dead!", "Media Blitz"]
    table = main_phase("Druids*", "Cable TV*", plots=plots, targets=["NASA"] * 2, dice=[1, 1])
    table.attack(PLAIN, "NASA", "destroy").until("response").play("And STAY Dead!").roll()
    assert (table.offered("play", "Media Blitz"), table.tokens("Druids")) == (False, 0)


@covers()
@pytest.mark.parametrize(
    "card",
    [
        "Agent in Place",
        "An Offer You Can't Refuse",
        "The Auditor from Hell",
        "Botched Contact",
        "Combined Disasters",
        "Corruption",
        "Counterspell",
        "Deep Agent",
        "Double-Cross",
        "Embezzlement",
        "Faction Fight",
        "Foiled!",
        "Forgery",
        "George the Janitor",
        "Hex",
        "I Lied",
        "Interference",
        "The Internet Worm",
        "Let's You and Him Fight",
        "Logic Bomb",
        "Market Manipulation",
        "Mutual Betrayal",
        "Nice Idea. It's Mine Now.",
        "Opportunity Knocks",
        "Power Grab",
        "Privileged Attack",
        "Reach Out...",
        "Sabotage",
        "Scandal",
        "Seize the Time!",
        "Senate Investigating Committee",
        "Spasm of Violence",
        "Stealing the Plans",
        "Unlucky 13",
        "Unmasked!",
        "Vultures",
        "The Weak Link",
    ],
)
def test_l2_8f_a_plot_that_needs_a_rival_is_only_good_for_a_token(card):
    table = main_phase("Big Media*", "Japan*", "NASA", resources=["Crystal Skull"], plots=[card])
    assert not table.offered("play", card)
    assert table.do("trade", card, "NASA").tokens("NASA") == 1
