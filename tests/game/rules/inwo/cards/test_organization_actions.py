"""Abilities that draw or look at cards, pass tokens, or change the structure."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

PLOTS = ["Hoax", "Martial Law", "Slush Fund", "Benefit Concert", "I Lied"]
GENIUSES = "Evil Geniuses for a Better Tomorrow"


def draw_and_keep(table):
    """Take every draw that is offered, and say what the hand then holds."""
    while table.asked == "draw":
        table.do("draw", option="plots").do("keep")
    return list(table.player.plots)


@covers("Bank of England")
def test_l2_8c_the_bank_of_england_draws_two_plots_for_its_action():
    table = Table("Bank of England*", plot_deck=PLOTS).play("Bank of England")
    assert draw_and_keep(table) == PLOTS[:2]
    assert table.tokens("Bank of England") == 0


@covers("Fraternal Orders")
def test_l2_8c_fraternal_orders_draw_a_further_target():
    table = Table("Fraternal Orders*", target_deck=["NASA", "EFF"])
    table.play("Fraternal Orders").do("draw")
    assert list(table.state.targets) == ["NASA"]
    assert table.offered("attack", PLAIN, "NASA")
    assert table.tokens("Fraternal Orders") == 0


@covers()
@pytest.mark.parametrize(
    ("card", "dice", "drawn"),
    [("Flat Earthers", [1, 1], 2), ("Flat Earthers", [1, 2], 3), ("Flat Earthers", [2, 2], 0)],
)
def test_a_roll_no_higher_than_the_number_of_places_draws_that_many(card, dice, drawn):
    table = Table(f"{card}*", "Hawaii", "Finland", "Brazil", plot_deck=PLOTS, dice=dice)
    assert draw_and_keep(table.play(card)) == PLOTS[:drawn]
    assert table.tokens(card) == 0


@covers("Nephews of God")
def test_the_nephews_earn_a_card_from_either_deck_on_six_or_less():
    table = Table("Nephews of God", start="flip", plot_deck=PLOTS, dice=[3, 3])
    assert table.offered("draw", option="groups")
    assert draw_and_keep(table) == PLOTS[:1]
    assert (table.asked, table.decision.card) == ("plot", PLOTS[1])


@covers("Nephews of God")
def test_the_nephews_earn_nothing_on_seven():
    table = Table("Nephews of God", start="flip", plot_deck=PLOTS, dice=[3, 4])
    assert (table.asked, table.decision.card) == ("plot", PLOTS[0])


@covers()
@pytest.mark.parametrize(
    ("card", "victim", "aids", "drawn"),
    [
        ("Fiendish Fluoridators", "Dentists", False, 1),
        ("Fiendish Fluoridators", "Republicans", False, 1),
        ("Fiendish Fluoridators", "Congressional Wives", False, 1),
        ("Fiendish Fluoridators", "NASA", False, 0),
        ("Underground Newspapers", "Liquor Companies", True, 1),
        ("Underground Newspapers", "Dentists", True, 1),
        ("Underground Newspapers", "NASA", True, 1),
        ("Underground Newspapers", "Republicans", True, 0),
        ("Underground Newspapers", "NASA", False, 0),
    ],
)
def test_destroying_the_right_sort_of_group_earns_a_plot(card, victim, aids, drawn):
    table = Table(f"{card}*", "EFF*", targets=[victim], plot_deck=PLOTS, dice=[1, 1])
    table.attack(PLAIN, victim, "destroy", aid=[card] * aids).roll()
    assert table.zone(victim) == "kills"
    assert draw_and_keep(table) == PLOTS[:drawn]


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "dice", "drawn"),
    [
        ("Gun Lobby", "Republicans", [6, 6], 1),
        ("Gun Lobby", "Urban Gangs", [1, 1], 1),
        ("Gun Lobby", "Democrats", [6, 6], 0),
        ("Gun Lobby", "Gun Lobby", [6, 6], 1),
        ("Gun Lobby", "Gun Lobby", [1, 1], 0),
    ],
)
def test_an_attack_on_an_ally_earns_a_plot_while_the_lobby_stands(card, twin, dice, drawn):
    table = Table("EFF", *sorted({card, twin}), targets=[twin], plot_deck=PLOTS, dice=dice)
    assert draw_and_keep(table.do("face").roll()) == PLOTS[:drawn]


@covers("Conspiracy Theorists")
def test_l2_8b_conspiracy_theorists_make_room_for_a_fourth_plot_but_not_a_fifth():
    def keeping(held):
        return Table("Conspiracy Theorists", start="flip", plots=PLOTS[:held]).do("keep")

    assert len(keeping(3).until("turn").player.plots) == 3 + 1
    assert keeping(4).asked == "hand_limit"


@covers("Mossad")
def test_mossad_may_take_the_bottom_plot_in_place_of_the_top():
    table = Table("Mossad", start="flip", plot_deck=PLOTS)
    assert not table.offered("take", PLOTS[0])
    table.do("take", PLOTS[-1]).do("keep")
    assert table.player.plots == (PLOTS[-1],)
    assert table.next_turn().do("top").decision.card == PLOTS[0]


@covers("Rosicrucians")
def test_rosicrucians_pick_any_plot_in_place_of_a_draw():
    table = Table("Rosicrucians*", start="flip", plot_deck=PLOTS).play("Rosicrucians")
    table.do("take", PLOTS[2]).do("keep")
    assert table.player.plots == (PLOTS[2],)
    assert len(table.state.plot_deck) == 5 - 1
    assert table.tokens("Rosicrucians") == 0


@covers("N.S.A.")
def test_the_nsa_looks_at_three_plots_once_for_free_and_then_for_its_action():
    table = Table("N.S.A.*", plot_deck=PLOTS).play("N.S.A.", way=1, option="top")
    assert (table.last("cards_seen")["cards"], table.tokens("N.S.A.")) == (PLOTS[:3], 1)
    assert not table.offered("play", "N.S.A.", option=1)
    table.play("N.S.A.", way=2, option="bottom")
    assert (table.last("cards_seen")["cards"], table.tokens("N.S.A.")) == (PLOTS[-3:], 0)
    assert table.next_turn().until("turn").offered("play", "N.S.A.", option=1)


@covers("NASA")
def test_nasa_passes_its_token_to_a_government_group():
    table = Table("NASA*", "F.B.I.").play("NASA", "F.B.I.")
    assert (table.tokens("NASA"), table.tokens("F.B.I.")) == (0, 1)


@covers("NASA")
def test_nasa_cannot_pass_to_a_group_with_a_token_or_outside_the_government():
    assert not Table("NASA*", "F.B.I.*", "Dentists").offered("play", "NASA")


@covers()
@pytest.mark.parametrize(
    "card", ["NASA", "Parade Organizers", "Phone Phreaks", "Bank of England", "Fraternal Orders"]
)
def test_some_actions_wait_until_an_attack_is_over(card):
    table = Table(f"{card}*", "F.B.I.", targets=["Dentists"])
    assert table.offered("play", card)
    assert not table.attack(PLAIN, "Dentists").offered("play", card)


def place_under(table, master):
    table.game.apply(next(each for each in table.decision.choices if each.target == master))


@covers()
@pytest.mark.parametrize(("card", "tokens_left"), [("Offshore Banks", 1), ("Phone Phreaks", 0)])
def test_an_ability_moves_one_group_at_no_cost_to_that_group(card, tokens_left):
    table = Table(f"{card}*", "NASA", "Dentists*").play(card, "Dentists")
    place_under(table, "NASA")
    assert table.state.master_of("Dentists") == "NASA"
    assert [table.tokens(each) for each in (card, "Dentists", PLAIN)] == [tokens_left, 1, 1]
    assert not table.offered("play", card)


@covers("The Steering Committee")
def test_the_steering_committee_rearranges_for_its_action_and_the_illuminatis():
    card = "The Steering Committee"
    assert not Table(f"{card}*", "NASA", tokens=0).offered("play", card)
    table = Table(f"{card}*", "NASA", "Dentists").play(card)
    assert table.asked == "rearrange"
    assert (table.tokens(card), table.tokens(PLAIN)) == (0, 0)


@covers("Trading Card Games")
def test_trading_card_games_give_their_place_to_a_target_with_no_roll():
    card = "Trading Card Games"
    table = Table("NASA", f"{card} > NASA", targets=["New York"]).play(card, "New York")
    assert (table.zone(card), table.state.master_of("New York")) == ("discards", "NASA")
    assert not table.named("attack_rolled")


@covers("Trading Card Games")
def test_n16_1_trading_card_games_cannot_bring_in_a_copy():
    table = Table("Trading Card Games", "NASA", targets=["NASA"])
    assert not table.offered("play", "Trading Card Games")


@covers(GENIUSES)
def test_the_geniuses_take_a_gadget_for_their_action_and_never_let_it_go():
    table = Table(f"{GENIUSES}*", "Urban Gangs", targets=["Cyborg Soldiers"])
    table.play(GENIUSES, "Cyborg Soldiers")
    assert (table.power(GENIUSES), table.tokens(GENIUSES)) == (2 * 2, 0)
    assert not table.next_turn().until("turn").offered("link", "Cyborg Soldiers")


@covers(GENIUSES)
def test_the_geniuses_cannot_take_a_resource_that_is_no_gadget():
    assert not Table(f"{GENIUSES}*", targets=["Bigfoot"]).offered("play", GENIUSES)


@covers("Clone Arrangers")
def test_clone_arrangers_take_over_a_personality_as_it_is_killed():
    table = Table(
        "Clone Arrangers*",
        "Bjorne > Clone Arrangers",
        start="flip",
        plot_deck=["Sniper", "I Lied"],
        dice=[1, 1],
    )
    assert table.until("response").last("attack_resolved")["result"] == "destroyed"
    table.play("Clone Arrangers", "Bjorne").until("turn")
    assert (table.zone("Bjorne"), table.tokens("Clone Arrangers")) == ("structure", 0)
    assert not table.state.fallen


@covers("Clone Arrangers")
def test_n12_7_clone_arrangers_cannot_restore_the_victim_of_an_ordinary_attack():
    table = Table("Clone Arrangers*", targets=["Gordo Remora"], dice=[1, 1])
    table.attack(PLAIN, "Gordo Remora", "destroy").do("done")
    assert table.zone("Gordo Remora") == "kills"
    assert not table.offered("play", "Clone Arrangers")


@covers()
@pytest.mark.parametrize(
    ("card", "aids", "revivable"),
    [("The Men in Black", True, False), ("The Men in Black", False, True)],
)
def test_a_victim_of_the_men_in_black_can_never_be_revived(card, aids, revivable):
    table = Table(
        f"{card}*",
        "Pollsters*",
        targets=["NASA"],
        target_deck=["NASA", "EFF"],
        plots=["Media Blitz"],
        dice=[1, 1],
    )
    table.attack(PLAIN, "NASA", "destroy", aid=[card] * aids).roll().next_turn().until("turn")
    assert table.offered("play", "Media Blitz") == revivable
