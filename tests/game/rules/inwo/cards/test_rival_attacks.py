"""What cards add to attacks on a rival's Groups, Disasters and Assassinations among them."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, final_strength, joiners, versus
from tests.support.inwo import PLAIN, covers
from tests.support.inwo_rivals import among, seat

CLOSE, FURTHER = 10, 5


@covers()
@pytest.mark.parametrize(
    ("card", "master", "bonus"),
    [("Import/Export Cartel", "Hollywood", 4), ("International Communist Conspiracy", "China", 3)],
)
def test_a_bonus_reaches_the_puppets_of_certain_groups(card, master, bonus):
    table = versus(seat(master, f"Hackers > {master}"), card)
    assert table.strength(PLAIN, "Hackers") == 10 + bonus - 4 - FURTHER


@covers("Comic Books")
def test_comic_books_take_away_the_loyalty_of_weird():
    table = versus(seat("S.M.O.F.", "Wargamers > S.M.O.F."), "Comic Books*")
    assert table.strength("Comic Books", "Wargamers") == 1 + 4 - FURTHER


@covers("Libertarians")
def test_libertarians_double_all_power_that_frees_a_group_from_a_government():
    table = versus(seat("Brazil", "Hackers > Brazil"), "Libertarians*", "Democrats*")
    strength = table.strength(PLAIN, "Hackers", aid=["Libertarians", "Democrats"])
    assert strength == 2 * (10 + 1 + 5) - 4 - FURTHER


@covers("Switzerland")
def test_switzerland_attacks_the_gnomes_at_plus_two():
    table = versus(seat("Hackers", illuminati="Gnomes of Zurich"), "Switzerland")
    assert table.strength(PLAIN, "Hackers") == 10 + 2 - 4 - CLOSE


@covers("Deprogrammers")
def test_deprogrammers_alone_of_the_straight_can_attack_discordia():
    table = versus(seat("Hackers", illuminati="Discordian Society"), "Deprogrammers*", "Dentists*")
    assert [
        table.can_attack(card, "Hackers", "destroy") for card in ("Deprogrammers", "Dentists")
    ] == [True, False]


@covers("Purge")
def test_agents_do_nothing_against_a_purged_group():
    table = versus(seat("Italy", waiting=["Mossad"]), "Mossad*", plots=["Purge"]).play("Purge")
    table.do("end_turn").reach("turn", 1).attack("Bermuda Triangle", "Mossad").do("agents")
    assert final_strength(table) == 8 - 7 - CLOSE


@covers()
@pytest.mark.parametrize(
    ("card", "helper"),
    [
        ("Car Bomb", "Loan Sharks"),
        ("Hit and Run", "Hackers"),
        ("Poison", "Stonehenge"),
        ("Sniper", "Italy"),
        ("Withering Curse", "Stonehenge"),
    ],
)
def test_n12_4_an_assassination_admits_one_group_of_its_sort(card, helper):
    table = versus(seat("Bjorne"), f"{helper}*", "Democrats*", plots=[card]).play(card)
    assert [choice.card for choice in table.decision.offers("aid")] == [helper]
    power = 8 if card in ("Car Bomb", "Poison") else 10
    assert final_strength(table.do("aid", helper)) == power + 3 - 1 - CLOSE


@covers("Voudonistas")
def test_voudonistas_add_four_to_an_assassination_and_pass_by_its_defences():
    table = versus(
        seat("Bjorne", resources=["Flying Saucer > Bjorne"]), "Voudonistas*", plots=["Poison"]
    )
    assert final_strength(table.play("Poison").do("aid", "Voudonistas")) == 8 + 1 + 4 - 1 - CLOSE


@covers()
@pytest.mark.parametrize(
    "card", ["Cycle Gangs", "International Weather Organization", "Robot Sea Monsters"]
)
def test_a_group_adds_four_to_your_disasters_except_in_space(card):
    def strength(place):
        return final_strength(
            versus(seat(place), card, plots=["Meteor Strike"]).play("Meteor Strike")
        )

    assert (strength("Italy"), strength("Moonbase")) == (16 + 4 - 3 - CLOSE, 16 - 3 - CLOSE)


@covers()
@pytest.mark.parametrize(
    ("card", "way", "bonus"),
    [
        ("Dinosaur Park", 1, 4),
        ("Earthquake Projector", 2, 2),
        ("Loch Ness Monster", 3, 4),
        ("Rogue Boomer", 2, 10),
        ("Weather Satellite", 4, 10),
        ("Weather Satellite", 1, -4),
        ("Spear of Longinus", 1, 1),
    ],
)
def test_a_third_seat_sways_a_disaster(card, way, bonus):
    token = "*" * (card not in ("Rogue Boomer", "Spear of Longinus"))
    third = (
        seat(f"{card}*") if card == "Dinosaur Park" else seat("Mossad", resources=[card + token])
    )
    table = among("Texas", plots=["Tornado"], rivals=[seat("Italy"), third]).play(
        "Tornado", "Italy"
    )
    assert final_strength(answer(table, 2, card, way=way)) == 12 + bonus - 3 - CLOSE


@covers()
@pytest.mark.parametrize(
    ("card", "target", "power"),
    [("Atomic Monster", "Nuclear Power Companies", 4), ("Plague of Demons", "Ninjas", 1 + 10)],
)
def test_a_disaster_may_add_ten_to_an_attack_instead(card, target, power):
    table = versus(seat(target), "Texas", plots=[card]).attack(PLAIN, target, "destroy")
    assert final_strength(table.play(card)) == 10 + 10 - power - CLOSE


@covers("Plague of Demons")
def test_the_plague_adds_the_power_of_the_group_that_pays():
    table = versus(seat("Italy"), "Templars*", plots=["Plague of Demons"]).play("Plague of Demons")
    assert final_strength(table) == 10 + 3 - 3 - CLOSE


def test_n17_7_the_plague_fails_with_the_action_that_paid_for_it():
    table = versus(
        seat("Italy*", "Nuclear Power Companies*"), "Druids*", plots=["Plague of Demons"]
    )
    answer(table.play("Plague of Demons"), 1, "Nuclear Power Companies").settle()
    assert (table.named("attack_resolved"), table.tokens("Italy")) == ([], 1)


@covers("Giant Kudzu")
def test_anybody_may_oppose_giant_kudzu_and_nobody_aid_it():
    def table():
        return versus(
            seat("Italy", "Dentists*", tokens=0), "Republicans*", plots=["Giant Kudzu"]
        ).play("Giant Kudzu")

    assert (joiners(table(), "aid"), joiners(table(), "oppose")) == (set(), {"Dentists"})


@covers()
@pytest.mark.parametrize(
    ("card", "first", "second", "target", "strength"),
    [
        ("Combined Disasters", "Meteor Strike", "Earthquake", "France", 16 + 12 - 3),
        ("Spasm of Violence", "Sniper", "Car Bomb", "Bjorne", 10 + 8 - 1),
    ],
)
def test_n12_6_two_strikes_combine(card, first, second, target, strength):
    table = versus(seat(target), "Mossad", plots=[card, first, second]).play(first).play(card)
    assert (final_strength(table), table.zone(second)) == (strength - CLOSE, "discards")


def test_a_whispering_campaign_is_not_for_a_slow_disaster():
    table = versus(seat("Italy"), "Pollsters*", plots=["Epidemic", "Whispering Campaign"]).play(
        "Epidemic"
    )
    assert not chance_to_play(table, "Whispering Campaign", 0)


def test_n15_5_a_magic_resource_adds_nothing_against_stonehenge():
    table = versus(seat("Stonehenge", "Italy"), "Texas", resources=["Spear of Longinus"])
    assert not table.attack(PLAIN, "Italy", "destroy").offered("play", "Spear of Longinus")


def test_a_master_of_the_intellectuals_is_safe_from_the_annual_convention():
    rival = seat("Big Media", "Intellectuals > Big Media", "Hawaii")
    table = versus(rival, "Mossad", plots=["Volcano", "Annual Convention"], dice=[1, 1]).play(
        "Volcano"
    )
    assert chance_to_play(table, "Annual Convention", 0)
    assert not table.do("play", "Annual Convention").offered("pick", "Big Media")


def test_n8_6_a_plus_ten_serves_a_group_that_opposes():
    table = versus(seat("Mossad", "Russia*", plots=["Martial Law"]), "Texas").attack(
        PLAIN, "Mossad"
    )
    table.to(1).do("oppose", "Russia").play("Martial Law", way=1)
    assert final_strength(table) == 10 - 7 - CLOSE - 4 - 10


@pytest.mark.parametrize(("card", "left"), [("Nuclear Power Companies", 2), ("Dentists", 0)])
def test_n10_9_a_cancel_takes_one_token_of_self_defence_but_the_dentists_all(card, left):
    table = versus(seat("Bjorne**"), f"{card}*").attack(PLAIN, "Bjorne")
    table.to(1).do("oppose", "Bjorne").do("oppose", "Bjorne").do("done")
    assert final_strength(answer(table, 0, card)) == 10 - 4 - CLOSE - left


def test_n17_5_an_action_cannot_be_cancelled_once_the_dice_are_down():
    own = {"plots": ["Fnord!"], "waiting": ["Mossad"], "dice": [6, 6, 1, 1]}
    table = versus(seat("Supreme Court*"), "Texas*", **own).attack("Texas", "Mossad")
    assert not chance_to_play(answer(table, 0, "Fnord!"), "Supreme Court", 1)


def test_n17_10_the_cia_can_be_cancelled_as_it_turns_to_assassination():
    table = versus(seat("Bjorne", "Supreme Court*"), "C.I.A.*").attack(
        "C.I.A.", "Bjorne", "destroy"
    )
    answer(table.play("C.I.A."), 1, "Supreme Court").settle()
    assert (table.named("attack_resolved"), table.tokens("C.I.A.")) == ([], 0)
