"""Attack arithmetic. Each expected number is worked out from the printed cards."""

from game.rules.classic import rolling, zones
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.state import Attack, Player
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.core.structure import Structure
from tests.support.positions import (
    BAVARIA,
    DELUXE,
    DISCORDIA,
    GNOMES,
    SERVANTS,
    group,
    position,
)


def duel(attacker, own, rivals, **rest):
    """Two structures; the rival's Groups form one chain from the Illuminati outward."""
    table = position(**rest)
    state = table.state
    state.players = [Player(Structure.of(attacker)), Player(Structure.of(DISCORDIA))]
    for seat, cards in ((1, rivals), (0, own)):
        state.turn.seat, master = seat, state.players[seat].illuminati
        for card in cards:
            zones.attach(state, card, state.active.structure.open_arrows_of(master)[0], "placed")
            master = card if seat else master
    return table


def needed_with(table, attack, **payments):
    paid = [Choice("pay", card, amount=amount) for card, amount in payments.items()]
    return sums.needed(attack_terms(table.state, rolling.with_payments(attack, paid)))


def test_ce1_power_against_resistance():
    table = position(groups=["Multinational Oil Companies"], pool=["Recyclers"])
    assert table.needs("Multinational Oil Companies", "Recyclers") == 4
    assert table.needs(BAVARIA, "Recyclers") == 8


def test_ce2_aid_and_money_on_both_sides():
    lead = "Multinational Oil Companies"
    table = duel(GNOMES, [lead, "CIA"], ["Texas", "Pentagon", "New York", "Airlines"])
    attack = Attack("control", lead, "Airlines", aid=("CIA",))
    assert needed_with(table, attack) == 7
    assert needed_with(table, attack, **{lead: 3}) == 10
    assert needed_with(table, attack, **{lead: 3, "Airlines": 3}) == 4


def test_ce3_c6_5_a_surplus_is_a_cushion_that_the_defence_buys_through():
    table = duel(BAVARIA, [], ["Hollywood"])
    attack = Attack("control", BAVARIA, "Hollywood")
    assert needed_with(table, attack, **{BAVARIA: 20}) == 20
    assert needed_with(table, attack, **{BAVARIA: 20, DISCORDIA: 20}) == 0


def test_ce4_c2_4_two_opposed_pairs():
    table = position(groups=["California"], pool=["Congressional Wives"])
    assert table.needs("California", "Congressional Wives") == 5 - 4 - 8


def test_ce5_c5_3_aid_adds_transferable_power_and_no_alignment():
    table = position(groups=["KKK", "C.I.A."], pool=["Yuppies"], options=DELUXE)
    assert table.needs("Torch & Pitchfork Club", "Yuppies", aid=("C.I.A.",)) == 6


def test_ce6_c6_3_an_eleven_fails_even_when_eleven_is_needed():
    table = position(groups=["The Mafia"], pool=["Junk Mail"], options=DELUXE, dice=[5, 6])
    rolled = table.attack("The Mafia", "Junk Mail").do("roll").first("attack_rolled")
    assert (rolled["needed"], rolled["roll"], rolled["success"]) == (11, 11, False)


def test_ce7_c2_3_fanatics_are_opposed_and_not_shared():
    table = position(groups=["TV Preachers"], pool=["Moral Minority"], options=DELUXE)
    assert table.needs("TV Preachers", "Moral Minority") == 5


def test_ce9_c13_6_bonuses_to_destroy_add_up():
    assert (
        duel(SERVANTS, ["Cycle Gangs"], [], pool=["Democrats"]).needs(
            SERVANTS, "Democrats", "destroy"
        )
        == 8
    )


def test_ce10_destroying_reverses_alignments():
    table = duel(
        GNOMES, ["Texas", "Militia"], ["Pentagon", "Underground Newspapers"], options=DELUXE
    )
    assert table.needs("Texas", "Underground Newspapers", "destroy") == 14


def test_ce11_c14_6_gun_lobby_resists_liberals():
    table = position(groups=["Democrats", "Republicans"], pool=["Gun Lobby"], options=DELUXE)
    assert table.needs("Democrats", "Gun Lobby") == -9
    assert table.needs("Republicans", "Gun Lobby") == 5
    assert table.needs("Democrats", "Gun Lobby", "destroy") == 5 - 1 + 4


def test_ce12_c7_9_c14_9_a_whisper_faces_resistance():
    table = duel(SERVANTS, [], ["Texas", "Pentagon", "Trekkies"], options=DELUXE)
    table.state.turn.seat = 1
    zones.attach(table.state, "Survivalists", table.structure.open_arrows[0], "placed")
    table.state.turn.seat = 0
    assert table.needs(SERVANTS, "Trekkies", "destroy") == 3


def test_ce19_c2_6_media_meeting_media_is_always_plus_four():
    table = position(groups=["Big Media"], pool=["Tabloids"])
    assert table.needs("Big Media", "Tabloids") == 3
    assert table.needs("Big Media", "Tabloids", "destroy") == 10


def test_ce20_c14_16_the_lead_figure_replaces_the_other():
    table = position(GNOMES, ["The Mafia"], pool=["Junk Mail"])
    assert table.needs("The Mafia", "Junk Mail") == 10
    assert table.needs(GNOMES, "Junk Mail") == 7


def test_ce21_c14_14_c14_17_fbi_against_fema():
    table = duel(SERVANTS, ["FBI"], ["FEMA", "Loan Sharks"])
    assert table.needs(SERVANTS, "Loan Sharks", "destroy") == 6


def test_c6_6_chances_in_36():
    assert [round(sums.chance(n) * 36) for n in range(1, 13)] == [
        0,
        1,
        3,
        6,
        10,
        15,
        21,
        26,
        30,
        33,
        33,
        33,
    ]


def test_c7_7_an_own_group_has_no_position_and_no_bonus_but_keeps_its_guards():
    table = position(groups=["Clone Arrangers", group("Vloggers", under="Clone Arrangers")])
    assert table.needs(BAVARIA, "Clone Arrangers", "destroy") == 10 - 6 - 5


def test_c14_1_a_bonus_does_nothing_from_the_pool():
    assert position(pool=["Hollywood", "Texas"]).needs(BAVARIA, "Texas") == 10 - 6


def test_c13_3_discordia_controls_the_weird():
    table = position(DISCORDIA, ["Texas"], pool=["Punk Rockers"])
    assert table.needs("Texas", "Punk Rockers") == 6 - 4 + 4
