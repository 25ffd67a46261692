"""When a play is barred, and what a linked Plot needs its Group to go on being."""

import pytest

from tests.support.cards_among_rivals import chance_to_play, versus
from tests.support.inwo import PLAIN, covers
from tests.support.inwo_rivals import among, seat

LASERS = "Orbital Mind Control Lasers"
PARALYSES = [
    ("Cat Juggling", "Red Cross", "Peaceful"),
    ("Chain Letter", "Dentists", "Straight"),
    ("Contract on America", "Feminists", "Liberal"),
    ("Crackdown on Crime", "Lawyers", "Criminal"),
    ("Every Year Is Worse", "Republicans", "Conservative"),
    ("Metric System", "Hawaii", "Corporate"),
    ("Vile Secretions", "Psychiatrists", "Weird"),
    ("Waiting Period", "NATO", "Violent"),
    ("Whistle Blowers", "NASA", "Government"),
    ("Zero Tolerance", "Libertarians", "Fanatic"),
]
either_form = pytest.mark.parametrize("weak_stoppers", [False, True])


def assert_barred_by_privilege(card, rival, **keys):
    def attack():
        return versus(rival, "Texas*", waiting=["Mossad"], **keys).attack("Texas", "Mossad")

    privileged = attack().play(PLAIN)
    while privileged.state.pending:  # until it has resolved, the attack is an open one
        privileged.first()
    assert privileged.asked == "attack"
    assert (attack().offered("play", card), privileged.offered("play", card)) == (True, False)


@covers()
@either_form
@pytest.mark.parametrize(("card", "victim"), [row[:2] for row in PARALYSES])
def test_n19_3_no_paralysis_in_a_privileged_attack(card, victim, weak_stoppers):
    options = {"weak_stoppers": weak_stoppers}
    assert_barred_by_privilege(card, seat(victim), plots=[card], options=options)


@covers()
@pytest.mark.parametrize(
    ("card", "held"),
    [
        ("Hex", {"plots": ["Hex"]}),
        ("The Weak Link", {"plots": ["The Weak Link"]}),
        ("The Expendable Squad", {"resources": ["The Expendable Squad"]}),
        (LASERS, {"resources": [f"{LASERS}*"]}),
    ],
)
def test_these_cannot_be_used_in_a_privileged_attack(card, held):
    assert_barred_by_privilege(card, seat("Italy", resources=["Crystal Skull"]), **held)


@covers()
@either_form
@pytest.mark.parametrize(("card", "victim", "alignment"), PARALYSES)
def test_n19_3_a_paralysis_ends_with_the_alignment(card, victim, alignment, weak_stoppers):
    keys = {"resources": [f"{LASERS}*"], "options": {"weak_stoppers": weak_stoppers}}
    table = among({"name": victim, "tokens": 1, "plots": [card]}, waiting=["Mossad"], **keys)
    assert not table.offered("lead", victim)
    assert table.play(LASERS, victim, option=f"remove {alignment}").offered("lead", victim)


@covers()
@pytest.mark.parametrize(
    ("card", "group", "alignment", "printed"),
    [
        ("Charismatic Leader", "Libertarians", "Fanatic", (1, 4)),
        ("Citizenship Award", "Fraternal Orders", "Conservative", (3, 5)),
        ("Emergency Powers", "NASA", "Government", (2, 4)),
        ("Grassroots Support", "Dentists", "Straight", (1, 2)),
        ("Mob Influence", "Lawyers", "Criminal", (4, 1)),
        ("Monopoly", "Hawaii", "Corporate", (1, 2)),
        ("Never Surrender", "Libertarians", "Fanatic", (1, 4)),
        ("Nobel Peace Prize", "Red Cross", "Peaceful", (2, 4)),
        ("Self-Esteem", "Feminists", "Liberal", (2, 2)),
        ("The Weird Turn Pro", "Psychiatrists", "Weird", (2, 6)),
    ],
)
def test_n7_5_a_link_is_dormant_while_the_alignment_is_gone(card, group, alignment, printed):
    table = among({"name": group, "plots": [card]}, resources=[f"{LASERS}*"])
    assert (table.power(group), table.resistance(group)) != printed
    table.play(LASERS, group, option=f"remove {alignment}")
    assert (table.power(group), table.resistance(group)) == printed


@covers()
@pytest.mark.parametrize(
    ("card", "target", "keys"),
    [
        ("Angel's Feather", "Red Cross", {"resources": ["Angel's Feather"]}),
        ("Cover-Up", "Subliminals", {"plots": ["Cover-Up"]}),
        ("Mothers' March", "Red Cross", {"plots": ["Mothers' March"]}),
        ("Read My Lips", "Bjorne", {"plots": ["Read My Lips"]}),
    ],
)
@pytest.mark.parametrize(("dice", "succeeds"), [([1, 1], True), ([6, 6], False)])
def test_these_answer_only_an_attack_that_succeeds(card, target, keys, dice, succeeds):
    rival = seat("Italy", "France > Italy", f"{target} > France", **keys)
    table = versus(rival, "Texas", plots=["Swiss Bank Account"], dice=dice)
    table.attack(PLAIN, target, "destroy").play("Swiss Bank Account")
    assert chance_to_play(table, card, 1) == succeeds


@covers()
@pytest.mark.parametrize("card", ["Head in a Jar", "Mistaken Identity"])
@pytest.mark.parametrize(("dice", "kills"), [([1, 1], True), ([6, 6], False)])
def test_these_answer_only_an_assassin_who_hits(card, dice, kills):
    table = versus(seat("Italy", "Bjorne > Italy", plots=[card]), plots=["Sniper"], dice=dice)
    assert chance_to_play(table.play("Sniper"), card, 1) == kills


@covers("The Second Bullet")
@pytest.mark.parametrize(("dice", "misses"), [([1, 1], False), ([4, 4], True)])
def test_a_second_bullet_follows_only_a_miss(dice, misses):
    rival = seat("Italy", "Bjorne > Italy")
    table = versus(rival, "Texas*", plots=["The Second Bullet"], dice=dice)
    assert (
        chance_to_play(table.attack(PLAIN, "Bjorne", "destroy"), "The Second Bullet", 0) == misses
    )


@covers()
@pytest.mark.parametrize(
    ("card", "pick", "held"),
    [
        ("Ark of the Covenant", "Hawaii", {"resources": ["Ark of the Covenant"]}),
        ("The Holy Grail", "Hawaii", {"resources": ["The Holy Grail"]}),
        ("Texas", "Hoax", {"plots": ["Hoax"]}),
        ("The Eternal Comandante", "Hoax", {"plots": ["Hoax"]}),
    ],
)
def test_nobody_is_told_what_these_pick(card, pick, held):
    table = among("Texas", "Hawaii", "The Eternal Comandante", **held).play(card, pick)
    assert table.last("effect_began")["card"] == card
    assert pick not in [*table.last("played")["cards"], *table.last("effect_began")["cards"]]
