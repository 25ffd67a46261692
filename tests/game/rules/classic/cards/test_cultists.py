"""Each cultist: what it names, the harm that it does, and the ways to avert that."""

import pytest

from game.rules.classic.servants import omens, threat
from tests.support.mutants import covers
from tests.support.positions import BAVARIA, group, position

HEADHUNTER, TREASURER, PAMPHLETEER = "The Headhunter", "The Treasurer", "The Pamphleteer"
ASTROLOGER, TWITCHER, USHER = "The Astrologer", "The Curtain Twitcher", "The Usher"
ATTENDANT, CTHULHU = "The Cloakroom Attendant", "Cthulhu"
HIT, MISS = [1, 1], [6, 6]

each_edition = pytest.mark.parametrize("edition", ["second", "deluxe"])


def facing(cultist, edition, *groups, turn=8, **rest):
    """By default in the last turn, so that the game ends with the Servants' attack."""
    options = {"preset": edition, "cultists": [cultist]}
    return position(groups=groups, options=options, turn=turn, **rest)


def omen(table):
    (only,) = omens.forecast(table.state)
    return only


def ended(table):
    return table.carry_on("nothing")


def strikes(table):
    return ended(table).first("move_made")["success"]


@covers(HEADHUNTER)
@each_edition
def test_the_headhunter_recruits_the_strongest_uncontrolled_group(edition):
    table = facing(HEADHUNTER, edition, pool=["Hollywood", "Pentagon"])
    assert table.first("move_announced")["card"] == "Pentagon"
    assert ended(table).moved(to="pile") == ["Pentagon"]


@each_edition
@pytest.mark.parametrize("kind", ["control", "destroy"])
def test_a_group_taken_or_destroyed_is_not_recruited(edition, kind):
    table = facing(HEADHUNTER, edition, pool=["Pentagon"], dice=HIT)
    assert not strikes(table.attack(BAVARIA, "Pentagon", kind))
    assert not table.moved(reason="recruited")


@covers(TREASURER)
@each_edition
@pytest.mark.parametrize(("held", "taken"), [(20, 8), (5, 5)])
def test_the_treasurer_takes_up_to_8_mb_from_the_richest_card(edition, held, taken):
    table = ended(facing(TREASURER, edition, group("Texas", money=held), money=4))
    theft = table.first("money_moved", reason="embezzled")
    assert (theft["source"], theft["amount"]) == ("Texas", taken)


@each_edition
def test_money_sent_away_is_not_embezzled(edition):
    table = facing(TREASURER, edition, group("Texas", money=9))
    assert not strikes(table.do("transfer", "Texas", BAVARIA, using="free", amount=9))


@covers(PAMPHLETEER)
@each_edition
@pytest.mark.parametrize(("sent", "lured"), [(3, ["Pentagon"]), (4, [])])
def test_the_pamphleteer_lures_the_worst_paid_group_unless_it_holds_4_mb(edition, sent, lured):
    table = facing(PAMPHLETEER, edition, "California", "Pentagon", money=9)
    table.do("transfer", BAVARIA, "Pentagon", using="free", amount=sent)
    assert ended(table).moved(to="pool", reason="lured") == lured


@each_edition
def test_a_group_with_a_puppet_is_not_lured(edition):
    table = facing(PAMPHLETEER, edition, "Pentagon", pool=["Hollywood"], dice=HIT)
    assert not strikes(table.attack("Pentagon", "Hollywood"))


@covers(ASTROLOGER)
@each_edition
@pytest.mark.parametrize(("dice", "dead"), [([2, 3], ["Pentagon"]), ([3, 3], [])])
def test_the_astrologer_needs_11_less_the_groups_power_whatever_its_money(edition, dice, dead):
    table = facing(ASTROLOGER, edition, "Hollywood", group("Pentagon", money=50), dice=dice)
    assert (omen(table).needed, omen(table).chance) == (11 - 6, 10 / 36)
    assert ended(table).moved(to="dead") == dead


@each_edition
def test_each_puppet_takes_3_off_the_astrologers_roll(edition):
    table = facing(ASTROLOGER, edition, "Pentagon", group("Hollywood", under="Pentagon"))
    assert omen(table).needed == 11 - 6 - 3


@each_edition
def test_a_group_that_has_moved_is_missed_with_no_roll(edition):
    table = facing(ASTROLOGER, edition, group("Pentagon", "north"), dice=HIT)
    table.do("move", "Pentagon", using="action").do("place", "Pentagon", BAVARIA, "east")
    assert omen(table).chance == 0
    assert not strikes(table)
    assert not table.all("move_rolled")


@covers(TWITCHER)
@each_edition
@pytest.mark.parametrize(("lead", "pile"), [("Pentagon", 1), (BAVARIA, 0)])
def test_the_pile_grows_if_the_watched_group_attacks(edition, lead, pile):
    table = facing(TWITCHER, edition, group("Pentagon", "north"), pool=["Texas"], dice=[*MISS, 3])
    assert ended(table.attack(lead, "Texas")).state.pile_count == pile


def test_a_mulligan_does_not_make_the_twitcher_forget_an_attack():
    options = {"cultists": [TWITCHER], "perks": ["Mulligan"]}
    groups = [group("Pentagon", "north")]
    table = position(groups=groups, options=options, pool=["Texas"], money=10, dice=MISS)
    table.attack("Pentagon", "Texas", kind="destroy").do("pay", BAVARIA, amount=9).do("roll")
    assert table.can("attack", "Pentagon", option="destroy")
    assert omen(table).chance == 1


@covers(ATTENDANT)
@each_edition
def test_the_attendant_steals_a_special_unless_it_is_used(edition):
    kept, played = (facing(ATTENDANT, edition, specials=["Slush Fund"]) for _ in range(2))
    assert ended(kept).moved(to="discards", reason="pilfered") == ["Slush Fund"]
    assert not strikes(played.do("play", "Slush Fund"))


@covers(USHER)
@each_edition
@pytest.mark.parametrize(("held", "left", "pile"), [(4, 0, 0), (3, 3, 1)])
def test_the_usher_is_paid_4_mb_or_the_pile_grows(edition, held, left, pile):
    state = ended(facing(USHER, edition, money=held, dice=[1])).state
    assert (state.treasury(BAVARIA), state.pile_count) == (left, pile)


@covers(CTHULHU)
@each_edition
def test_cthulhu_devours_on_odd_turns_and_recruits_on_even_ones(edition):
    odd, even = (
        facing(CTHULHU, edition, "Pentagon", "California", pool=["Texas"], turn=turn, dice=HIT)
        for turn in (7, 8)
    )
    assert omen(odd).needed == 11 - 5
    assert odd.do("end_turn").moved(to="pile")[0] == "California"
    assert even.do("end_turn").moved(to="pile")[0] == "Texas"


@covers(CTHULHU)
@each_edition
def test_cthulhu_moves_besides_the_others_and_adds_1_strength_a_turn(edition):
    options = {"preset": edition, "cultists": [CTHULHU, USHER]}
    table = position(groups=["Pentagon"], options=options, turn=3)
    assert {each.cultist for each in omens.forecast(table.state)} == {CTHULHU, USHER}
    assert threat.strength(table.state) == 9 + 2 + 3
