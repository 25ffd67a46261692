"""Zaps, and what clears them (N19.1, A2, A3)."""

import pytest

from game.rules.inwo import hindrances
from tests.support.cards_among_rivals import answer, chance_to_play, playable
from tests.support.inwo import covers
from tests.support.inwo_rivals import Rivals, among, seat

BAVARIA, BERMUDA = "Bavarian Illuminati", "Bermuda Triangle"
BARRED = {
    "Anarchists Unite!": "Canada",
    "Anything Worth Doing Is Worth Overdoing": "Germany",
    "Bait and Switch": "Nuclear Power Companies",
    "Brushfire War": "Canada",
    "Don't Rock The Boat": "Libertarians",
    "Family Values": "Flat Earthers",
    "My Karma Ran Over Your Dogma": "Pentagon",
    "TANSTAAFL": "Canada",
    "Take The Money And Run": "The Mafia",
    "The Meek Shall Inherit": "Pentagon",
}
CONSCIENCE, FINGER = "A Brief Attack of Conscience", "Fickle Finger of Fate"
ZAPS = [
    *BARRED,
    *(CONSCIENCE, FINGER, "Lab Explosion", "Back to the Drawing Board"),
    *("Security Leak", "Sorry, Wrong Number"),
]


def zapping(zap, victim, *groups, plots=(), **keys):
    """The first seat has just announced a Zap on the second."""
    table = Rivals(seat(*groups, plots=[zap, *plots], **keys), victim, seat("Hawaii"))
    return table.play(zap, rival=1)


def zapped(zap, *groups, **keys):
    """The same, as the victim's turn begins."""
    return zapping(zap, seat(*groups, **keys), "Italy").settle().reach("allowance", 1)


def zaps_on(table, number):
    found = hindrances.zaps_on(table.state, number)
    return found.by if found else ()


@covers()
@pytest.mark.parametrize("card", ZAPS)
def test_a_zap_takes_an_illuminati_action_and_lies_on_one_rival(card):
    table = zapping(card, seat("Texas"), "Italy*", tokens=2).settle()
    assert (table.tokens(BAVARIA), table.tokens("Italy")) == (1, 1)
    assert [zaps_on(table, number) for number in range(3)] == [(), (card,), ()]
    assert not among("Italy*", tokens=0, plots=[card]).offered("play", card)


@covers()
@pytest.mark.parametrize("card", ZAPS)
def test_no_zap_is_played_in_a_privileged_attack(card):
    table = among("Texas*", plots=[card], waiting=["Japan"]).attack("Texas", "Japan")
    assert card in playable(table)
    assert card not in playable(table.play(BAVARIA).reach("attack"))


@covers()
@pytest.mark.parametrize("card", BARRED)
def test_a_zap_bars_takeovers_and_attacks_to_control(card):
    group = BARRED[card]
    table = zapped(card, "Texas", waiting=[group, "Druids"]).reach("takeover", 1)
    assert [table.offered("take_over", each) for each in (group, "Druids")] == [False, True]
    table.reach("turn", 1)
    assert [table.can_attack("Texas", each) for each in (group, "Druids")] == [False, True]


def test_a_zap_bars_a_gift_and_a_capture_that_would_bring_a_barred_puppet():
    table = zapping("Brushfire War", seat("Texas"), "Pentagon*", "Canada > Pentagon", "Mossad")
    table.settle().do("deal", option=1)
    gifts = [table.offered("toggle", each) for each in ("Canada", "Pentagon", "Mossad")]
    assert gifts == [False, False, True]
    table.do("cancel").reach("turn", 1)
    assert not table.can_attack("Texas", "Pentagon")
    assert table.can_attack("Texas", "Canada", "destroy")


def test_a_zap_that_makes_an_attack_illegal_cancels_it():
    rival = seat("Italy", plots=["Brushfire War"])
    table = among("Texas*", waiting=["Canada"], rivals=[rival]).attack("Texas", "Canada")
    answer(table.do("done"), 1, "Brushfire War", rival=0).settle()
    assert table.named("attack_cancelled")


@covers("Family Values")
def test_family_values_do_nothing_to_discordia():
    table = zapped("Family Values", "Texas", illuminati="Discordian Society", waiting=["Wargamers"])
    assert table.reach("takeover", 1).offered("take_over", "Wargamers")


@covers("Lab Explosion")
def test_a_lab_explosion_keeps_resources_out():
    table = zapped("Lab Explosion", "Texas", waiting=["Bigfoot", "Japan"]).reach("takeover", 1)
    assert [table.offered("take_over", each) for each in ("Bigfoot", "Japan")] == [False, True]
    assert not table.reach("turn", 1).offered("bring_out")


@covers(CONSCIENCE)
def test_a_conscience_stops_disasters_and_assassinations():
    strikes = ["Sniper", "Tornado"]
    table = zapping(CONSCIENCE, seat("Texas", plots=strikes), "Italy", "Bjorne").reach("turn", 1)
    assert playable(table).isdisjoint(strikes)
    assert playable(table.do("cure", BERMUDA).do("pay", BERMUDA).settle()) >= set(strikes)


@covers("Back to the Drawing Board")
def test_group_draws_become_plot_draws():
    table = zapped("Back to the Drawing Board", "Texas").do("done").do("draw").reach("turn", 1)
    assert table.hand(1) == ["I Lied"]
    assert table.do("buy_group").settle().hand(1) == ["I Lied"] * 2


def test_n19_1_a_barred_group_cannot_be_forced_on_the_victim():
    bobbies = '"Bobbies"'
    own = seat("Italy", tokens=2, plots=["Don't Rock The Boat"], waiting=[bobbies])
    table = Rivals(own, seat("Texas"), seat("Hawaii"), dice=[1, 1])
    table.play("Don't Rock The Boat", rival=1).settle()
    table.attack(BAVARIA, bobbies).roll().do("option", option="abroad").first().settle()
    assert table.owner(bobbies) == 2


def test_n19_1_a_resource_that_passes_itself_on_stays_away_from_a_lab_explosion():
    own = seat("Italy", tokens=2, plots=["Lab Explosion"], resources=["The Babble Engine"])
    table = Rivals(own, seat("Texas"), dice=[6, 6]).play("Lab Explosion").settle()
    table.attack(BAVARIA, "Italy", "destroy").settle()
    assert table.named("attack_rolled")
    assert table.owner("The Babble Engine") == 0


def test_the_finger_leaves_other_players_their_takeover_to_pay_with():
    relic = {"plots": ["Grave Robbers"], "group_deck": ["Book of Kells", "Ark of the Covenant"]}
    table = Rivals(seat("Italy", plots=[FINGER]), seat("Texas", **relic), seat("Hawaii"))
    table.play(FINGER, rival=2).settle().reach("allowance", 1)
    assert table.offered("play", "Grave Robbers")


@covers("Security Leak")
def test_a_leak_shows_everybody_each_plot_drawn():
    table = zapped("Security Leak", "Texas").do("draw").reach("turn", 1)
    table.do("buy", BERMUDA).settle()
    assert [len(player.intel) for player in table.state.players] == [2, 0, 2]
    assert table.seen_by(2) == ["I Lied"]


@covers("Sorry, Wrong Number")
def test_a_wrong_number_takes_away_closeness():
    table = Rivals(seat("Texas*", plots=["Sorry, Wrong Number"]), seat("Japan"), seat("Hawaii"))
    before = [table.strength("Texas", each) for each in ("Japan", "Hawaii")]
    table.play("Sorry, Wrong Number", rival=1).settle()
    assert [table.strength("Texas", each) for each in ("Japan", "Hawaii")] == [
        before[0] + 10,
        before[1],
    ]


@covers(FINGER)
def test_the_finger_trades_the_takeover_for_ten_on_one_attack_a_turn():
    table = zapped(FINGER, "Texas", waiting=["Japan", "Canada"]).reach("takeover", 1)
    assert not table.offered("take_over")
    before = table.reach("turn", 1).attack("Texas", "Japan").needed
    assert table.play(FINGER).reach("attack", 1).needed == before + 10
    table.settle()
    assert table.strength(BERMUDA, "Canada") == 8 - table.resistance("Canada")
    assert (zaps_on(table, 1), playable(table.attack(BERMUDA, "Canada"))) == ((FINGER,), set())


@covers(FINGER)
def test_the_finger_needs_three_players_and_helps_only_its_victim():
    assert not Rivals(seat("Texas", plots=[FINGER]), seat("Italy")).offered("play", FINGER)
    table = zapping(FINGER, seat("Italy"), "Texas*", waiting=["Japan"]).settle()
    assert FINGER not in playable(table.attack("Texas", "Japan"))
    assert not chance_to_play(table.do("done"), FINGER, 1)


def twice_zapped(plots, *groups, second=2, **keys):
    """The first seat has Zapped the second, and then that or the third."""
    table = zapping("TANSTAAFL", seat("Texas"), *groups, plots=["Lab Explosion", *plots], **keys)
    return table.settle().play("Lab Explosion", rival=second).settle()


def test_any_illuminati_action_clears_all_of_one_players_zaps():
    table = twice_zapped([], "Italy", second=1, tokens=3)
    assert zaps_on(table, 1) == ("TANSTAAFL", "Lab Explosion")
    table.do("cure", BERMUDA).do("pay", BAVARIA).settle()
    assert (zaps_on(table, 1), table.tokens(BAVARIA), table.zone("TANSTAAFL")) == (
        (),
        0,
        "discards",
    )


def test_no_zap_is_cleared_in_an_instant_attack():
    table = twice_zapped(["Tornado", "Exorcism"], "Italy", tokens=3).play("Tornado", "Hawaii")
    table.reach("attack")
    assert not (table.offered("cure") or table.offered("play", "Exorcism"))


def deck_sizes(table):
    return len(table.player.plot_deck), len(table.player.group_deck)


@covers("Exorcism")
@pytest.mark.parametrize(("price", "left"), [(1, (4, 5)), (2, (5, 4))])
def test_an_exorcism_clears_one_player(price, left):
    table = twice_zapped(["Exorcism"], "Italy", tokens=2)
    table.play("Exorcism", BERMUDA, price=price).settle()
    assert (zaps_on(table, 1), zaps_on(table, 2), deck_sizes(table)) == (
        (),
        ("Lab Explosion",),
        left,
    )


@covers("Cease-Fire")
@pytest.mark.parametrize(("price", "left"), [(1, (4, 5)), (2, (5, 4))])
def test_a_cease_fire_clears_every_zap_if_two_players_have_one(price, left):
    table = twice_zapped(["Cease-Fire"], "Italy", tokens=2).play("Cease-Fire", price=price).settle()
    assert (zaps_on(table, 1), zaps_on(table, 2), deck_sizes(table)) == ((), (), left)
    assert not twice_zapped(["Cease-Fire"], "Italy", second=1, tokens=2).offered(
        "play", "Cease-Fire"
    )


@covers("Backmasquerade")
def test_backmasquerade_lets_its_group_clear_one_zap_an_action():
    table = twice_zapped(["Backmasquerade"], "Druids**", "Italy*", second=1, tokens=2)
    assert not table.offered("play", "Backmasquerade", option=2)
    table.play("Backmasquerade", "Druids").settle()
    table.play("Backmasquerade", "TANSTAAFL").settle()
    assert (zaps_on(table, 1), table.tokens("Druids")) == (("Lab Explosion",), 1)
    table.do("handle", "Druids").do("drop_token")
    assert not table.offered("play", "Backmasquerade")


@covers("Backmasquerade")
def test_a_new_backmasquerade_discards_the_old():
    table = among("Druids", plots=["Backmasquerade"] * 2)
    for _ in range(2):
        table.play(table.player.plots[0], "Druids").settle()
    assert (len(table.state.table), len(table.state.discards)) == (1, 1)


@covers("Reverse Whammy")
@pytest.mark.parametrize(("price", "left"), [(1, (1, 5)), (2, (2, 4))])
def test_a_whammy_turns_a_zap_on_its_own_player(price, left):
    victim = seat("Texas", plots=["Reverse Whammy"], waiting=["Japan", "Canada"])
    table = answer(
        zapping("TANSTAAFL", victim, "Italy"), 1, "Reverse Whammy", price=price, pay="Japan"
    )
    player = table.settle().state.players[1]
    assert (zaps_on(table, 0), zaps_on(table, 1)) == (("TANSTAAFL",), ())
    assert (len(player.waiting), len(player.group_deck)) == left


@covers("Reverse Whammy")
def test_a_whammy_is_only_for_the_victim():
    own = seat("Italy", plots=["TANSTAAFL"])
    table = Rivals(own, seat("Texas"), seat("Japan", plots=["Reverse Whammy"]))
    assert not chance_to_play(table.play("TANSTAAFL", rival=1), "Reverse Whammy", 2)


@covers("Enough is Enough")
def test_enough_is_enough_frees_one_structure_for_the_turns_plots():
    own = seat("Italy", plots=["TANSTAAFL", "Cat Juggling"], tokens=2)
    victim = seat("Canada*", plots=["Enough is Enough"])
    table = Rivals(own, victim, seat("Hawaii")).play("TANSTAAFL", rival=1).settle()
    table.play("Cat Juggling", "Canada").reach("allowance", 1)
    assert table.play("Enough is Enough").settle().state.table == {"Enough is Enough": 1}
    assert not table.offered("draw", option="plots")
    assert not table.reach("turn", 1).offered("buy")
    assert table.offered("lead", "Canada")
    assert table.next_turn().reach("allowance", 1).offered("draw", option="plots")


@covers("Enough is Enough")
def test_enough_is_enough_must_come_before_the_draws():
    table = zapped("TANSTAAFL", "Texas", plots=["Enough is Enough"]).do("draw")
    assert not table.reach("takeover", 1).offered("play", "Enough is Enough")
