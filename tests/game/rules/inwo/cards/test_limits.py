"""How often a card may be used, how many may be in play, and the last step that a number allows."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, versus
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, among, seat

SATELLITE, OIL = "Weather Satellite", "Multinational Oil Companies"
ELEVEN_GROUPS = (
    *("Pentagon", "C.I.A.", "CFL-AIO", "The Mafia"),
    *(f"{name} > Pentagon" for name in ("Dentists", "Joggers")),
    *(f"{name} > C.I.A." for name in ("NASA", "Lawyers")),
    *(f"{name} > CFL-AIO" for name in ("NATO", "Feminists")),
    "Mossad > The Mafia",
)


def a_round_later(table):
    return table.settle().do("end_turn").reach("turn", 0)


# Once in an attack, a turn or a game.


@covers(PLAIN)
def test_bavaria_makes_one_attack_a_turn_privileged():
    table = among("Texas*", "Japan*", waiting=["Mossad", "NASA"], dice=[6, 6])
    table.attack("Texas", "Mossad").play(PLAIN).settle()
    assert not chance_to_play(table.attack("Japan", "NASA"), PLAIN, 0)
    assert a_round_later(table).attack("Texas", "Flat Earthers").offered("play", PLAIN)


@covers("Fast Food Chains")
def test_fast_food_chains_hide_plots_once_a_turn():
    table = among("Fast Food Chains", exposed=["Hoax", "Martyrs", "Infobahn"])
    table.play("Fast Food Chains").do("pick", "Hoax").do("pick", "Martyrs")
    assert not table.offered("play", "Fast Food Chains")
    assert a_round_later(table).offered("play", "Fast Food Chains")


@covers("S.M.O.F.")
def test_the_smofs_strip_a_token_once_a_turn():
    table = versus(seat("Hackers*", "Trekkies*"), "S.M.O.F.").play("S.M.O.F.", "Hackers")
    assert not table.offered("play", "S.M.O.F.")
    assert a_round_later(table).offered("play", "S.M.O.F.")


@covers(OIL)
def test_the_oil_companies_shut_out_only_one_rival():
    rivals = [seat("Mossad"), seat("Democrats*"), seat("Republicans*")]
    table = among(f"{OIL}*", rivals=rivals).attack(OIL, "Mossad", "destroy").play(OIL, rival=2)
    assert not chance_to_play(table, OIL, 0)


@covers("The Shoe Collector")
def test_the_shoe_collector_rolls_once_in_a_defence():
    card = "The Shoe Collector"
    table = versus(seat(f"{card}*"), "Texas*", dice=[1]).attack("Texas", card, "destroy")
    answer(table.to(1).do("oppose", card), 1, card)
    assert not chance_to_play(table, card, 1)


@covers(SATELLITE)
@pytest.mark.parametrize(("plot", "way"), [("Volcano", 3), ("Tornado", 4)])
def test_the_satellite_spends_only_one_of_its_tokens_in_an_attack(plot, way):
    table = versus(seat("Italy"), "Texas", plots=[plot], resources=[f"{SATELLITE}**"])
    table.play(plot, "Italy").play(SATELLITE, way=way)
    assert not chance_to_play(table, SATELLITE, 0, way)
    assert table.tokens(SATELLITE) == 1


@covers("Immortality Serum")
def test_the_serum_seizes_only_one_personality():
    rival = seat("Italy", "France", resources=["Immortality Serum"])
    table = versus(rival, "Texas*", waiting=["Bjorne", "Gordo Remora"])
    answer(table.attack("Texas", "Bjorne"), 1, "Immortality Serum").settle()
    assert table.owner("Bjorne") == 1
    assert not chance_to_play(table.attack(PLAIN, "Gordo Remora"), "Immortality Serum", 1)


@covers("Sultan of Slack")
def test_there_is_one_sultan_of_slack_a_game():
    table = among("Texas", plots=["Sultan of Slack"] * 2).play("Sultan of Slack")
    assert not a_round_later(table).offered("play", "Sultan of Slack #2")


@covers("Seize the Time!")
def test_the_time_is_seized_once_a_game():
    card = "Seize the Time!"
    table = versus(seat("Italy", plots=[card] * 2, tokens=2), "Texas", start="turn")
    answer(table, 1, card).reach("turn", 1).do("end_turn").reach("turn", 0).do("end_turn")
    assert not chance_to_play(table.reach("turn", 1).do("end_turn"), card, 1)


@covers("Seize the Time!")
@pytest.mark.parametrize(("turn", "allowed"), [(1, False), (2, True)])
def test_the_time_cannot_be_seized_before_everybody_has_had_a_turn(turn, allowed):
    table = among("Texas", plots=["Seize the Time!"], start="turn", turn=turn, active=2)
    assert chance_to_play(table, "Seize the Time!", 0) == allowed


@covers("Upheaval!")
@pytest.mark.parametrize(("turn", "allowed"), [(1, False), (2, True)])
def test_x2_5_a_weaker_upheaval_too_waits_for_the_second_round(turn, allowed):
    table = among("Texas", plots=["Upheaval!"], turn=turn, options={"weak_stoppers": True})
    assert table.offered("play", "Upheaval!") == allowed


# How many.


@covers()
@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        ("Charismatic Leader", "Libertarians", "Trekkies"),
        ("Citizenship Award", "Flat Earthers", "Gun Lobby"),
        ("Emergency Powers", "NASA", "Mossad"),
        ("Grassroots Support", "Dentists", "Boy Sprouts"),
        ("Mob Influence", "Lawyers", "Loan Sharks"),
        ("Monopoly", "Hawaii", "Las Vegas"),
        ("Nobel Peace Prize", "Red Cross", "Boy Sprouts"),
        ("Self-Esteem", "Feminists", "EFF"),
        ("The Weird Turn Pro", "Trekkies", "Flat Earthers"),
    ],
)
def test_a_player_has_one_copy_of_a_power_raiser_in_play(card, first, second):
    table = versus(seat("Italy"), f"{first}*", f"{second}*", plots=[card] * 2)
    assert not table.play(card, first).offered("play", f"{card} #2")


@covers("Talisman of Ahrimanes")
@pytest.mark.parametrize(("linked", "allowed"), [([], True), (["Talisman of Ahrimanes"], False)])
def test_there_is_one_talisman_in_play_in_all(linked, allowed):
    card, own = "Talisman of Ahrimanes", {"name": "Gordo Remora", "plots": linked}
    table = versus(seat("Italy", "Bjorne > Italy", plots=[card]), own, plots=["Sniper"])
    table.play("Sniper", "Bjorne")
    assert chance_to_play(table, card, 1) == allowed


@covers()
@pytest.mark.parametrize(
    ("card", "first", "second"),
    [
        ("Car Bomb", "Loan Sharks", "NATO"),
        ("Hit and Run", "Hackers", "Trekkies"),
        ("Poison", "Stonehenge", "Lawyers"),
        ("Sniper", "Italy", "NASA"),
        ("Withering Curse", "Stonehenge", "Druids"),
    ],
)
def test_n12_4_no_second_group_aids_an_assassination(card, first, second):
    table = versus(seat("Bjorne"), f"{first}*", f"{second}*", plots=[card]).play(card)
    assert table.offered("aid", second)
    assert not table.do("aid", first).offered("aid")


@covers()
@pytest.mark.parametrize(
    ("card", "first", "makes_five", "makes_six"),
    [
        ("Bank Merger", "Offshore Banks", "Bank of England", "Wall Street"),
        ("Dollars for Decency", "Dentists", "Big Media", "Triliberal Commission"),
        ("Flower Power", "Red Cross", "A.M.A.", "Vatican City"),
        ("Freaking the Mundanes", "Hackers", "Psychiatrists", "W.I.T.C.H."),
        ("Gang War", "Offshore Banks", "Import/Export Cartel", "Lawyers"),
        ("Pledge Drive", "Feminists", "France", "Big Media"),
        ("Red Scare", "Gun Lobby", "Germany", "Republicans"),
        ("Reload!", "Mossad", "NATO", "Russia"),
        ("Tax Breaks", "Las Vegas", "Liquor Companies", "Wall Street"),
    ],
)
def test_n8_9_a_reload_serves_groups_of_five_power_in_all(card, first, makes_five, makes_six):
    table = among(first, makes_five, makes_six, plots=[card]).do("play", card).do("pick", first)
    assert [choice.card for choice in table.decision.offers("pick")] == [makes_five]


@covers()
@pytest.mark.parametrize(
    ("card", "deck"), [("The Big Sellout", "groups"), ("Voodoo Economics", "plots")]
)
def test_ten_cards_at_most_are_sold_for_tokens(card, deck):
    decks = {"plot_deck": ["Hoax"] * 12, "group_deck": ["Texas"] * 12}
    table = Rivals(seat(*ELEVEN_GROUPS, plots=[card], **decks), seat("Italy")).play(card)
    while table.asked == "sell":
        table.do("sell").first()
    assert len(table.state.deck(deck, 0)) == 12 - 10


@covers("Alternate Goals")
@pytest.mark.parametrize("on_the_table", [False, True])
def test_alternate_goals_make_no_room_for_a_third_goal(on_the_table):
    held = ["Kill for Peace!", "Hail Eris!"]
    keys = {
        "plots": ["Alternate Goals"],
        "goals": held,
        "plot_deck": ["Criminal Overlords"],
    }
    table = Table("NASA", targets=[BLANK_TARGET], **keys)
    if on_the_table:
        table.play("Alternate Goals")
    table.next_turn().until("goal")
    assert {choice.target for choice in table.decision.offers("adopt")} == set(held)


# Just so much, and no more.


@covers()
@pytest.mark.parametrize(("card", "roll"), [("Bribery", 2), ("Murphy's Law", 12)])
def test_a_roll_is_set_to_its_number(card, roll):
    table = among("Texas*", plots=[card], waiting=["NASA"], dice=[3, 4]).attack("Texas", "NASA")
    assert answer(table, 0, card).settle().last("roll_changed")["roll"] == roll


@covers("Silicon Valley")
def test_silicon_valley_draws_only_one_plot():
    assert len(drawn_out(among("Silicon Valley*").play("Silicon Valley"))) == 1


@covers("World War 3")
def test_a_victor_draws_only_one_plot():
    table = versus(seat("Italy", "Brazil > Italy"), "Japan*", orders=["World War 3"], dice=[1, 1])
    assert len(drawn_out(table.attack("Japan", "Brazil", "destroy").until("draw"))) == 1


def drawn_out(table):
    while table.asked == "draw":
        table.do("draw")
    return table.hand(0)


@covers("Tax Reform")
def test_tax_reform_takes_one_plot_from_the_irs_owners_deck():
    table = among("I.R.S.", orders=["Tax Reform"], start="turn").reach("draw")
    assert drawn_out(table).count(BLANK_PLOT) == 1 + 1  # the tax, and the turn's own draw


@covers("An Offer You Can't Refuse")
def test_an_offer_draws_no_third_plot():
    card = "An Offer You Can't Refuse"
    table = among("Texas", plots=[card], start="turn").reach("allowance").play(card, rival=1)
    assert not table.do("rival", option=2).offered("rival")


@covers()
@pytest.mark.parametrize(
    ("card", "place", "makes_it", "one_short"),
    [
        ("Boy Sprouts", "California", "Fraternal Orders", "Feminists"),  # 12 + 3 = 3 x 5
        ("United Nations", "Brazil", "Lawyers", "Fraternal Orders"),  # 1 x 5 + 4 = 3 x 3
    ],
)
def test_n13_7_a_group_is_worth_just_so_much_in_relief(card, place, makes_it, one_short):
    def can_relieve(helper):
        ruin = {"name": place, "devastated": True}
        return among(ruin, f"{card}*", f"{helper}*", tokens=0).offered("relief")

    assert (can_relieve(makes_it), can_relieve(one_short)) == (True, False)


@covers("Sweeping Reforms")
def test_five_media_power_of_several_players_is_not_enough_for_reforms():
    rivals = [seat("Empty Vee*"), seat("Big Media*")]
    table = among("Pollsters*", plots=["Sweeping Reforms"], orders=["Solidarity"], rivals=rivals)
    table.play("Sweeping Reforms", way=2).do("pay", "Pollsters").do("pay", "Empty Vee").settle()
    assert "Solidarity" in table.state.table
    assert not table.offered("play", "Sweeping Reforms")


@covers("Paranoids")
def test_paranoids_of_power_one_take_tokens_and_can_be_destroyed():
    paranoids = {"name": "Paranoids", "plots": ["Kinder and Gentler"]}
    table = Table(paranoids, orders=["Peace in Our Time"])
    assert table.power("Paranoids") == 1
    assert table.offered("shift", PLAIN, "Paranoids")
    assert table.offered("attack", PLAIN, "Paranoids", "destroy")


@covers("Telephone Psychics")
def test_telephone_psychics_have_no_bonus_on_media_of_power_zero():
    rival = seat("Italy", "Recording Industry > Italy")
    table = versus(rival, "Telephone Psychics*", orders=["Energy Crisis"])
    assert table.power("Recording Industry") == 2 - 2
    resistance = table.resistance("Recording Industry")
    assert table.strength("Telephone Psychics", "Recording Industry") == 2 - resistance - 5


@covers("Gnomes of Zurich")
def test_a_bank_of_power_four_counts_double_for_the_gnomes():
    gnomes = "Gnomes of Zurich"
    table = among("Offshore Banks", illuminati=gnomes, orders=["Chicken in Every Pot"])
    assert table.standing[gnomes]["groups"][0] == 1 + 2


@covers()
@pytest.mark.parametrize(
    ("card", "needs"),
    [
        (PLAIN, {"power": 50}),
        ("Bermuda Triangle", {"power": 35, "alignments": 10}),
        ("Shangri-La", {"power": 30}),
        ("Power for its Own Sake", {"power": 50}),
    ],
)
def test_x1_a_discount_asks_as_much_as_the_goal_did(card, needs):
    held = {"goals": [card]} if card == "Power for its Own Sake" else {"illuminati": card}
    table = Table("Texas", options={"goal_discounts": True}, **held)
    assert {what: need for what, (_, need) in table.standing[card].items()} == needs


@covers("The Magic Goes Away")
def test_x2_2_an_illuminati_is_only_one_token_short():
    keys = {"orders": ["The Magic Goes Away"], "options": {"weak_stoppers": True}}
    table = among("Texas", illuminati="UFOs", tokens=0, start="turn", **keys)
    assert table.reach("turn").tokens("UFOs") == 2 - 1
