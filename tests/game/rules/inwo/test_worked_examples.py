"""The worked examples E1 to E12."""

import pytest

from game.rules.core import sums
from tests.support.inwo import PLAIN, Table, seat
from tests.support.inwo_rivals import among

GNOMES, NETWORK = "Gnomes of Zurich", "The Network"
ABOVE = ("Democrats", "Republicans > Democrats")
MASTER_AT = {1: "", 2: " > Democrats", 3: " > Republicans"}


def declare(table, leader, target, kind="control"):
    return table.attack(leader, target, kind)


def turn_to(table, number, kind="attack"):
    """Pass until this seat is asked, within the attack under way."""
    while (table.asked, table.floor) != (kind, number):
        assert table.state.attack
        table.do("done")
    return table


def test_the_chance_of_each_strength():
    ways = [round(sums.chance(strength) * 36) for strength in range(1, 13)]
    assert ways == [0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 33, 33]


def test_e1_n11_4_an_attack_on_a_group_in_hand():
    rival = seat("Dentists", waiting=["Hackers"])
    table = among("Psychiatrists*", illuminati=NETWORK, waiting=["Hackers"], rivals=[rival])
    assert table.attack(NETWORK, "Hackers").needed == 8 - 4
    assert table.do("aid", "Psychiatrists").needed == 8 - 4 + 2
    assert table.to(1).do("agents", "Hackers #2").needed == 6 - 6
    assert (table.settle().named("attack_rolled"), table.hand(0)) == ([], ["Hackers"])
    assert table.reach("allowance", 1).zone("Hackers") == "discards"


@pytest.mark.parametrize(
    ("leader", "target", "strength"),
    [
        ("Pentagon", "Mossad", 6 + 8 - 7),
        ("Pentagon", "Cycle Gangs", 6 + 4 - 4 - 4),
        ("Hackers", "Moonies", 3 - 4 - 4),
    ],
)
def test_e2_n11_2_alignments(leader, target, strength):
    assert Table(f"{leader}*", targets=[target]).strength(leader, target) == strength


def texas_on_the_secret_service(*third_seats_groups, dice=()):
    table = among(
        "Texas*",
        "Pentagon*",
        plots=["Terrorist Nuke"],
        rivals=[
            seat("C.I.A.*", "Secret Service* > C.I.A.", illuminati=GNOMES),
            seat(*third_seats_groups, illuminati=NETWORK),
        ],
        dice=list(dice),
    )
    declare(table, "Texas", "Secret Service").play("Terrorist Nuke", "Texas", way=1)
    assert turn_to(table, 0).needed == (6 + 10 + 8) - (3 + 8 + 5)
    assert table.do("aid", "Pentagon").needed == 8 + 6
    return table


@pytest.mark.parametrize(("dice", "master"), [([4, 5], "Texas"), ([5, 5], "C.I.A.")])
def test_e3_an_attack_on_a_rivals_group(dice, master):
    table = texas_on_the_secret_service("Democrats*", dice=dice)
    assert turn_to(table, 1).do("oppose", "Secret Service").needed == 14 - 2 * 2
    assert table.do("oppose", "C.I.A.").needed == 10 - 6
    assert turn_to(table, 2).do("aid", "Democrats").needed == 4 + 5
    assert table.roll().state.master_of("Secret Service") == master
    assert set(table.state.tokens) == {PLAIN, GNOMES, NETWORK}


@pytest.mark.parametrize(
    ("depth", "strength", "dice", "zone"),
    [
        (3, 6 + 8 - 1, [5, 5], "kills"),
        (3, 6 + 8 - 1, [5, 6], "structure"),
        (3, 6 + 8 - 1, [6, 6], "structure"),
        (1, 6 + 8 - 1 - 10, [1, 2], "kills"),
        (1, 6 + 8 - 1 - 10, [2, 2], "structure"),
    ],
)
def test_e4_destroying_a_rivals_group(depth, strength, dice, zone):
    rival = seat(*ABOVE, f"Church of Elvis{MASTER_AT[depth]}", illuminati=GNOMES)
    table = among("Pentagon*", rivals=[rival], dice=dice)
    assert declare(table, "Pentagon", "Church of Elvis", "destroy").needed == strength
    assert table.roll().zone("Church of Elvis") == zone


def test_e4_destroying_ones_own_group():
    assert Table("Pentagon*", "Mossad").strength("Pentagon", "Mossad", "destroy") == 6 - 8 - 2


@pytest.mark.parametrize(
    ("polls", "power", "token"), [(False, 6 * 2 - 1, 6 * 3 - 1), (True, 6 * 3 - 1, 6 * 4 - 1)]
)
def test_e5_set_then_multiply_then_add(polls, power, token):
    table = among(
        {"name": "Urban Gangs", "tokens": 1, "plots": ["New Blood"]},
        resources=["Cyborg Soldiers > Urban Gangs"],
        orders=["Peace in Our Time"],
        plots=["Good Polls"],
        rivals=[seat("Dentists", illuminati=GNOMES)],
        active=2,
    )
    declare(table, GNOMES, "Urban Gangs", "destroy")
    if polls:
        turn_to(table, 0).play("Good Polls", option="Violent")
    assert table.power("Urban Gangs") == 6 * 2 - 1
    assert turn_to(table, 0).needed == 9 - 10 - power
    assert table.do("oppose", "Urban Gangs").needed == 9 - 10 - power - token


@pytest.mark.parametrize(
    ("depth", "devastated", "strength", "dice", "result"),
    [
        (2, False, 16 - 6 - 5, [1, 1], "devastated"),
        (2, False, 16 - 6 - 5, [2, 3], "devastated"),
        (2, False, 16 - 6 - 5, [3, 3], "failed"),
        (3, False, 16 - 6, [2, 2], "destroyed"),
        (3, False, 16 - 6, [2, 3], "devastated"),
        (3, False, 16 - 6, [5, 5], "devastated"),
        (3, True, 16 - 6 // 2, [3, 4], "destroyed"),
        (3, True, 16 - 6 // 2, [4, 4], "devastated"),
    ],
)
def test_e6_an_earthquake_in_japan(depth, devastated, strength, dice, result):
    japan = {"name": "Japan", "master": MASTER_AT[depth][3:], "devastated": devastated}
    japan["tokens"] = 0 if devastated else 1
    table = Table(*ABOVE, japan, start="flip", plot_deck=["Earthquake"], dice=dice).roll()
    assert table.last("attack_rolled")["needed"] == strength
    assert (table.last("attack_resolved")["result"], table.tokens("Japan")) == (result, 0)


def test_e6_relief_for_japan():
    japan = {"name": "Japan", "devastated": True}
    assert not Table(japan, "Boy Sprouts*", "Republicans*", tokens=0).offered("relief")  # 12 + 5
    table = Table(japan, "Boy Sprouts*", "Pentagon*", tokens=0)  # 12 + 6
    table.do("relief").do("pay", "Boy Sprouts").do("pay", "Pentagon")
    assert (table.state.devastated, table.state.tokens) == ((), {})


@pytest.mark.parametrize(("illuminati", "bonus"), [(PLAIN, 0), ("Servants of Cthulhu", 4)])
def test_e7_an_assassination(illuminati, bonus):
    rival = seat("Bill Clinton*", illuminati=GNOMES, plots=["Just Say No", "Commitment"])
    table = among(
        "Pentagon*",
        "Texas*",
        illuminati=illuminati,
        plots=["Sniper", "Martial Law"],
        rivals=[rival],
    )
    assert table.play("Sniper", "Bill Clinton").needed == 10 - (4 + 10) + bonus
    assert table.offered("aid", "Texas")
    assert not table.do("aid", "Pentagon").offered("aid", "Texas")
    turn_to(table.play("Martial Law", "Pentagon", way=1), 1)
    assert table.needed == -4 + 6 + 10 + bonus
    assert not table.offered("oppose")


def test_e7_the_defenders_ten_changes_nothing():
    rival = seat("Bill Clinton*", illuminati=GNOMES, plots=["Just Say No"])
    table = among("Mossad*", plots=["Sniper"], rivals=[rival])
    table.attack("Mossad", "Bill Clinton", "destroy")
    turn_to(table, 1).play("Just Say No", "Bill Clinton", way=2).settle()
    assert "Just Say No" in table.state.table
    table.play("Sniper", "Bill Clinton").roll()
    assert table.last("attack_hopeless")["needed"] == 10 - (4 + 10)


def test_e8_cancelling_a_supporter():
    table = texas_on_the_secret_service("Nuclear Power Companies*")
    turn_to(table, 2).play("Nuclear Power Companies", "Pentagon")
    assert (turn_to(table, 0).needed, table.tokens("Pentagon")) == (14 - 6, 0)


def test_e8_cancelling_the_leader():
    table = texas_on_the_secret_service("Nuclear Power Companies*")
    turn_to(table, 2).play("Nuclear Power Companies", "Texas").roll()
    assert (table.state.attack, table.named("attack_rolled")) == (None, [])
    assert (table.tokens("Texas"), table.tokens("Pentagon")) == (0, 1)
    assert table.zone("Terrorist Nuke") == "discards"


def test_e8_cancelling_a_cancel():
    secrets = "Secrets Man Was Not Meant To Know"
    rival = seat(
        "Democrats*", "Gordo Remora > Democrats", illuminati=GNOMES, tokens=0, plots=["Hoax"]
    )
    table = among("Dentists*", plots=["Sniper", secrets], rivals=[rival], dice=[2, 2])
    turn_to(table.play("Sniper", "Gordo Remora"), 1).play("Hoax")
    turn_to(table, 0, "response").play(secrets, price=1).roll()
    assert table.last("attack_rolled")["needed"] == 10 - 1 - 5
    assert table.zone("Gordo Remora") == "kills"
    discards = sorted(table.state.card(card).name for card in table.state.discards)
    assert discards == ["Hoax", "I Lied", secrets, "Sniper"]  # the Hoax's Plot lies face up
    assert (table.tokens(PLAIN), table.tokens("Democrats")) == (0, 0)
    assert table.state.unseen_discards == ()


def test_e9_n21_2_a_claim_fails_when_an_answer_lowers_the_count():
    table = among(
        *("Japan", "Dentists > Japan", "Hackers", "Post Office", "Mossad > Post Office"),
        *("Phone Company", "Joggers > Phone Company"),
        illuminati=NETWORK,
        rivals=[seat("Texas", plots=["Tidal Wave"]), seat("Russia"), seat("Brazil")],
        dice=[1, 1],
    )
    assert table.standing[NETWORK] == {"groups": (8 + 3, 11)}
    table.reach("claim").do("claim").reach("response", 1, "claim").play("Tidal Wave", "Japan")
    assert table.reach("response", 1, "claim").standing[NETWORK] == {"groups": (6 + 3, 11)}
    assert not table.reach("allowance", 1).won


def test_e10_n5_5_leftover_tokens_buy_plots_and_bring_no_second():
    table = among(
        *("Texas*", "Japan*", "Russia*"),
        resources=["Mercenaries*"],
        plots=["Hoax"] * 4,
        start="turn",
    )
    table.do("buy", PLAIN).reach("allowance").do("buy", "Texas").do("pay", "Japan")
    assert not table.reach("allowance").offered("buy")
    assert len(table.do("draw").reach("turn").player.plots) == 7
    assert (table.tokens("Russia"), table.tokens("Mercenaries")) == (1, 1)
    assert len(table.reach("allowance", 1).player.plots) == 5


def with_a_liberal_agenda(*groups, tokens=0):
    rival = seat("Republicans", "Fraternal Orders > Republicans", illuminati=GNOMES)
    return among(*groups, tokens=tokens, plots=["Liberal Agenda"], rivals=[rival])


def test_e11_paying_with_the_illuminati():
    table = with_a_liberal_agenda("Dentists*", tokens=1).play("Liberal Agenda", "Fraternal Orders")
    assert table.alignments("Fraternal Orders") == {"Liberal"}
    assert table.tokens(PLAIN) == 0


def test_e11_paying_by_power():
    payers = ["Democrats", "CFL-AIO", "Black Activists"]  # 6 + 6 + 3 = 5 * 2 + 5
    table = with_a_liberal_agenda(*(f"{card}*" for card in payers), "Dentists*")
    table.play("Liberal Agenda", "Fraternal Orders", pay=payers)
    assert table.alignments("Fraternal Orders") == {"Liberal"}
    assert table.state.tokens == {GNOMES: 1, "Dentists": 1}


def test_e11_one_power_short():
    table = with_a_liberal_agenda("Democrats*", "CFL-AIO*", "Feminists*")  # 6 + 6 + 2
    assert table.do("play", "Liberal Agenda").asked == "pick"
    assert not table.offered("pick", "Fraternal Orders")


def test_e12_a_long_fight():
    rival = seat(
        *("The Mafia", "B.A.T.F.* > The Mafia", "Wargamers* > B.A.T.F.", "Hackers*"),
        illuminati=GNOMES,
        resources=["Necronomicon > B.A.T.F.", "Clipper Chip"],
        plots=["Commitment", "Solidarity"],
    )
    table = among(
        *("Japan*", "N.S.A.*", "Canada*", "Supreme Court*"),
        plots=["Martial Law", "Martyrs"],
        rivals=[rival],
    )
    declare(table, "Japan", "B.A.T.F.")
    for plot in ("Martial Law", "Martyrs"):
        turn_to(table.play(plot, "Japan", way=1), 0)
    table.do("aid", "N.S.A.").do("aid", "Canada")
    assert table.needed == (6 + 10 + 10 + 5 + 3) + 4 - 4 - (2 + 4 + 5)
    turn_to(table, 1).play("Commitment", "B.A.T.F.")
    turn_to(table, 1).play("Solidarity")
    assert turn_to(table, 1).needed == 34 - (8 * 2 + 4 + 5)
    assert table.do("oppose", "B.A.T.F.").needed == 9 - (3 * 3 + 2)
    turn_to(table, 0).play("Supreme Court", "B.A.T.F.")
    assert turn_to(table, 1).needed == 9
    assert table.do("oppose", "Hackers").needed == 9 - 2
    assert table.do("oppose", "Wargamers").needed == 7 - 1
