"""How long a play stays in force: for an attack, for a turn, or as a link."""

import pytest

from tests.support import openings
from tests.support.cards_among_rivals import answer, chance_to_play, versus
from tests.support.inwo import PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, among, seat
from tests.support.openings import RIVAL_ROOT, holder, rival_plays

SHOES, SERUM, FUN = "The Shoe Collector", "Immortality Serum", "Are We Having Fun Yet?"
TORNADO = rival_plays("Tornado", "Hawaii")


def in_force(table):
    return {each.at.source for each in table.state.lasting}


def destroying(target, leader=PLAIN, dice=(1, 1), **keys):
    """The first seat attacks a Group far out in a rival's structure."""

    def opening(own):
        rival = seat("Italy", "France > Italy", f"{target} > France")
        groups = [] if leader in (PLAIN, SHOES) else [f"{leader}*"]
        table = Rivals(own(*groups, **keys), rival, dice=list(dice))
        return table.attack(leader, target, "destroy")

    return opening


def struck(place, roll):
    """A Volcano strikes a third seat's Place."""

    def opening(own):
        third = seat("France", f"{place} > France")
        table = Rivals(
            own("Dentists"), seat("Italy", plots=["Volcano"]), third, active=2, dice=[*roll, 6, 6]
        )
        return table.play("Volcano", place)

    return opening


def attacked(target, leader=RIVAL_ROOT):
    def opening(own):
        groups = [] if target == SHOES else [target]
        table = openings.rivals_turn(own, *groups, dice=[1]).attack(leader, target, "destroy")
        return table.to(0).do("oppose", SHOES) if target == SHOES else table

    return opening


def unlucky(own):
    return Rivals(own(), openings.rival(), dice=[6, 6])


def with_agents(own):
    return destroying("Dentists", waiting=["Dentists"])(own).do("agents")


def let_slip(own):
    table = openings.rivals_turn(own, dice=[6, 6]).attack(RIVAL_ROOT, "Canada")
    return table.settle().do("end_turn")


@covers()
@pytest.mark.parametrize(
    ("card", "way", "opening", "purse"),
    [
        ("Air Magic", 1, TORNADO, []),
        ("Airport Flower Cult", 1, openings.privileged_attack, ["Airport Flower Cult"]),
        ("Annual Convention", 1, struck("Las Vegas", [1, 1]), []),
        ("Annual Convention", 2, struck("Pentagon", [3, 4]), []),
        (FUN, 2, openings.media_attack, [PLAIN]),
        ("Atomic Monster", 2, destroying("Robot Sea Monsters"), [PLAIN]),
        (PLAIN, 1, openings.own_attack, []),
        ("Car Bomb", 1, unlucky, []),
        ("Earth Magic", 1, TORNADO, ["Druids"]),
        ("Faction Fight", 1, with_agents, [PLAIN]),
        ("Hammer of Thor", 1, openings.own_attack, ["Hammer of Thor"]),
        ("Hammer of Thor", 2, attacked("NASA"), ["Hammer of Thor"]),
        ("Hit and Run", 1, unlucky, []),
        ("Mothers' March", 1, openings.rival_rolls, [PLAIN]),
        ("Opportunity Knocks", 1, let_slip, [PLAIN]),
        ("Plague of Demons", 2, destroying("Druids"), [PLAIN]),
        ("Poison", 1, unlucky, []),
        ("Privileged Attack", 1, openings.own_attack, [PLAIN]),
        ("Privileged Attack", 2, destroying("Dentists"), [PLAIN]),
        ("Pulpit Lobby", 1, openings.privileged_attack, ["Pulpit Lobby"]),
        ("Rogue Boomer", 1, openings.own_attack, []),
        ("The Second Bullet", 1, destroying("Bjorne", dice=(5, 5)), [PLAIN, "Texas"]),
        (SHOES, 1, destroying("NASA", SHOES), [SHOES]),
        (SHOES, 2, attacked(SHOES, "Italy"), [SHOES]),
        ("Sniper", 1, unlucky, []),
        ("Weather Satellite", 1, TORNADO, ["Weather Satellite"]),
        ("Weather Satellite", 2, attacked("Las Vegas"), ["Weather Satellite"]),
        ("Whispering Campaign", 1, destroying("Dentists"), [PLAIN, "Pollsters"]),
        ("Withering Curse", 1, unlucky, []),
    ],
)
def test_a_play_for_an_attack_ends_with_it(card, way, opening, purse):
    table = opening(holder(card, purse))
    assert chance_to_play(table, card, 0, way)
    table.do("play", card, option=way).settle()
    assert card in {each["card"] for each in table.named("effect_began")}
    assert card not in in_force(table)


@covers(FUN)
def test_having_fun_before_an_attack_lasts_for_that_attack_alone():
    table = versus(seat("China"), "Texas*", "Japan*", plots=[FUN], dice=[6, 6])
    assert in_force(table.play(FUN, "China", way=4, pay="Texas").settle()) == {FUN}
    assert in_force(table.attack(PLAIN, "China", "destroy").settle()) == set()


@covers("Forgery")
def test_a_forgery_is_good_for_one_turn():
    table = versus(
        seat("Italy", resources=["Xanadu"]), "Texas", waiting=["Xanadu"], plots=["Forgery"]
    )
    assert table.play("Forgery").offered("bring_out")
    assert not table.do("end_turn").reach("turn", 0).offered("bring_out", "Xanadu")


@covers("Sultan of Slack")
def test_the_sultan_reigns_until_his_players_next_turn():
    table = among("Texas", plots=["Sultan of Slack"]).play("Sultan of Slack").do("end_turn")
    assert in_force(table.reach("turn", 2)) == {"Sultan of Slack"}
    assert in_force(table.reach("turn", 0)) == set()


@covers("The Smooth President")
def test_n21_9_the_presidents_die_for_a_goal_holds_for_that_turn():
    tories = ["Republicans", "Texas", "Germany", "Switzerland", "Gun Lobby", "Fraternal Orders"]
    table = Table("The Smooth President", goals=["Power to the People"], kills=tories, dice=[1])
    assert table.next_turn().last("effect_began")["lasts"] == "turn"


@covers()
@pytest.mark.parametrize(
    ("card", "group"),
    [
        ("Angst", "Dentists"),
        ("Assertiveness Training", "Dentists"),
        ("Bodyguard", "Bjorne"),
        ("Celebrity Spokesman", "Bjorne"),
        ("Commitment", "Dentists"),
        ("Dictatorship", "Brazil"),
        ("Fundie Money", "Dentists"),
        ("Head in a Jar", "Bjorne"),
        ("Hidden Influence", "Dentists"),
        ("Jake Day", "Dentists"),
        ("Kinder and Gentler", "Dentists"),
        ("Let's Get Organized", "Dentists"),
        ("Let's Get REALLY Organized", "Dentists"),
        ("Liberal Agenda", "Dentists"),
        ("Media Connections", "Dentists"),
        ("Messiah", "Bjorne"),
        ("Nationalization", "Dentists"),
        ("Power Corrupts", "Dentists"),
        ("Privatization", "Dentists"),
        ("Purge", "Dentists"),
        ("Straighten Up", "Lawyers"),
        ("Sweepstakes Prize", "Bjorne"),
    ],
)
def test_n7_4_a_linked_plot_outlasts_the_turn_and_falls_with_its_group(card, group):
    linked = {"name": group, "plots": [card]}
    table = among(linked, plots=["Swiss Bank Account"], dice=[1, 1], active=3).do("end_turn")
    assert in_force(table.reach("turn", 0)) == {card}
    table.attack(PLAIN, group, "destroy").play("Swiss Bank Account").settle()
    assert (in_force(table), table.zone(card)) == (set(), "discards")


@covers()
@pytest.mark.parametrize("card", ["Bodyguard", "Talisman of Ahrimanes"])
def test_a_guard_taken_on_after_a_miss_is_a_link(card):
    table = versus(seat("Italy", "Bjorne > Italy", plots=[card]), plots=["Sniper"], dice=[6, 6])
    began = answer(table.play("Sniper"), 1, card).settle().last("effect_began")
    assert (began["card"], began["cards"], began["lasts"]) == (card, ["Bjorne"], "linked")


@covers()
@pytest.mark.parametrize(
    ("card", "pick"),
    [("Moonbase", "Bjorne"), ("Texas", "Hoax"), ("The Eternal Comandante", "Hoax")],
)
def test_a_group_is_not_linked_again_to_the_same_card(card, pick):
    table = among(card, "Bjorne", plots=["Hoax"]).play(card, pick)
    assert table.last("effect_began")["lasts"] == "linked"
    assert not table.offered("play", card)


@covers(SERUM)
@pytest.mark.parametrize("way", [1, 2, 3])
def test_n7_3_the_serum_is_destroyed_with_its_personality(way):
    keys = {"resources": [SERUM], "plots": ["Swiss Bank Account"], "dice": [1, 1]}
    if way == 3:
        table = versus(seat("Italy", waiting=["Bjorne"]), "Texas", active=2, **keys)
        table.attack("Bermuda Triangle", "Bjorne")
    else:
        table = among("Texas", waiting=["Bjorne"], **keys) if way == 1 else among("Bjorne", **keys)
    answer(table, 0, SERUM, way=way).settle().do("end_turn").reach("turn", 0)
    table.attack(PLAIN, "Bjorne", "destroy").play("Swiss Bank Account").settle()
    assert (table.owner("Bjorne"), table.owner(SERUM)) == (-1, -1)
