"""Personalities that cancel actions or are hard to attack, and what their deaths bring."""

import pytest

from game.rules.inwo.survey import Survey
from tests.support.inwo import PLAIN, Table, covers

DRACULA, HEIR, SENSATION = "Count Dracula", "The Patient Heir", "Media Sensation"
PRINCESS, MATINEE = "The Fairy-Tale Princess", "The Matinee President"


@covers()
@pytest.mark.parametrize(
    ("card", "twin", "other"),
    [
        ("The Spare Veep", "Tabloids", "Hawaii"),
        ("The Rhinestone King", "Tabloids", "Hawaii"),
        ("The Missing Union Boss", "Hawaii", "Brazil"),
        ("President for Life", "Brazil", "Hawaii"),
    ],
)
def test_n17_10_an_action_cancels_the_attack_of_one_kind_of_copy(card, twin, other):
    table = Table(f"{card}*", twin, targets=[twin], dice=[1, 1]).do("face").play(card)
    assert (table.zone(twin), table.zone(f"{twin} #2")) == ("structure", "discards")
    assert (table.tokens(card), table.state.attack) == (0, None)
    assert not Table(f"{card}*", other, targets=[other]).do("face").offered("play", card)
    assert not Table(card, twin, targets=[twin]).do("face").offered("play", card)


@covers("Bjorne")
@pytest.mark.parametrize(("puppet", "tokens"), [("Tabloids", 1), ("Dentists", 0)])
def test_bjorne_gets_a_token_for_a_media_puppet(puppet, tokens):
    table = Table("Bjorne", f"{puppet} > Bjorne", "Hollywood", start="turn")
    assert table.tokens("Bjorne") == tokens


def draws_for_destroying(table, victim):
    table.attack(PLAIN, victim, "destroy").roll()
    while table.asked == "draw":
        table.do("draw").do("keep")
    return len(table.player.plots)


@covers("Bjorne")
def test_destroying_bjorne_draws_a_plot_more_than_his_power():
    assert draws_for_destroying(Table(targets=["Bjorne"], dice=[1, 1]), "Bjorne") == 1 + 1


@covers("Bjorne")
def test_bjorne_draws_nothing_for_another_kill():
    table = Table("Bjorne", "Hawaii*", targets=["Dentists"], dice=[1, 1])
    assert draws_for_destroying(table, "Dentists") == 0


def test_n1_15_bjornes_bounty_stands_while_he_is_silenced():
    table = Table("Bjorne", plots=["Cat Juggling"], tokens=2, dice=[1, 1])
    table.play("Cat Juggling", "Bjorne")
    assert Survey(table.state).silenced("Bjorne")
    assert draws_for_destroying(table, "Bjorne") == 1 + 1


def test_bjornes_bounty_goes_by_the_power_that_he_had():
    table = Table("Bjorne", "California", dice=[1, 1])
    assert draws_for_destroying(table, "Bjorne") == 1 + (1 + 1)


@covers(DRACULA)
@pytest.mark.parametrize(("aid", "zone"), [([], "discards"), (["Stonehenge"], "kills")])
def test_n1_9_only_an_attack_with_magic_in_it_destroys_dracula(aid, zone):
    table = Table("Stonehenge*", targets=[DRACULA], dice=[1, 1])
    assert table.attack(PLAIN, DRACULA, "destroy", aid).roll().zone(DRACULA) == zone


@covers(DRACULA)
def test_dracula_can_be_controlled_without_magic():
    assert Table(targets=[DRACULA]).strength(PLAIN, DRACULA) == 10 - 7


@covers(DRACULA)
@pytest.mark.parametrize(("plot", "zone"), [("Sniper", "structure"), ("Withering Curse", "dead")])
def test_only_a_magic_assassination_kills_dracula(plot, zone):
    table = Table("Texas", f"{DRACULA} > Texas", start="flip", plot_deck=[plot], dice=[1, 1])
    assert table.zone(DRACULA) == zone


@covers(DRACULA)
@pytest.mark.parametrize(("victim", "revivable"), [(DRACULA, False), ("Bjorne", True)])
def test_dracula_once_dead_is_never_cloned(victim, revivable):
    table = Table(
        "Texas",
        f"{victim} > Texas",
        plots=["Clone"],
        start="flip",
        plot_deck=["Withering Curse"],
        target_deck=[victim, "Hawaii"],
        dice=[1, 1],
    ).until("turn")
    assert table.zone(victim) == "dead"
    assert table.offered("play", "Clone") == revivable


@covers(SENSATION)
def test_a_second_media_sensation_is_a_target_and_no_threat():
    table = Table(SENSATION, targets=[SENSATION], dice=[1, 1])
    assert not table.offered("face")
    table.attack(PLAIN, f"{SENSATION} #2").roll()
    assert set(table.player.structure.groups) == {SENSATION, f"{SENSATION} #2"}


@covers(SENSATION)
def test_destroying_a_media_sensation_counts_toward_no_goal():
    cthulhu = "Servants of Cthulhu"
    table = Table(illuminati=cthulhu, targets=[SENSATION], dice=[1, 1])
    table.attack(cthulhu, SENSATION, "destroy").roll()
    assert table.last("attack_resolved")["success"]
    assert table.standing[cthulhu] == {"groups": (1, 10), "destroyed": (0, 8)}


@covers(HEIR)
def test_any_group_defends_the_heir_with_its_full_power():
    table = Table(HEIR, "Brazil*", targets=[HEIR]).do("face").do("oppose", "Brazil")
    assert table.needed == 2 + 10 + 4 - 5 - 10 - 3


@covers(HEIR)
def test_media_power_is_doubled_against_the_heir_alone():
    table = Table("Hollywood*", "Democrats*", targets=[HEIR, "Republicans"])
    assert table.strength("Hollywood", HEIR) == 3 * 2 - 4 - 5
    assert table.strength(PLAIN, HEIR, "destroy", ["Hollywood"]) == 10 + 3 * 2 - 2
    assert table.strength("Democrats", HEIR) == 6 - 4 - 5
    assert table.strength("Hollywood", "Republicans") == 3 - 4 - 4


@covers(PRINCESS)
@pytest.mark.parametrize(
    ("other", "twin", "attacked"),
    [
        ("Dentists", PRINCESS, False),
        (f"Democrats > {PRINCESS}", "Democrats", False),
        (f"Supreme Court > {PRINCESS}", "Supreme Court", False),
        (f"Hollywood > {PRINCESS}", "Hollywood", True),
        (f"Hawaii > {PRINCESS}", "Hawaii", True),
        ("Democrats", "Democrats", True),
    ],
)
def test_the_princess_and_her_puppets_are_safe_from_doves_and_liberals(other, twin, attacked):
    table = Table(PRINCESS, other, targets=[twin]).do("face")
    assert bool(table.named("attack_declared")) == attacked


@covers(PRINCESS)
def test_your_own_liberals_may_attack_the_princess():
    assert Table("Democrats*", targets=[PRINCESS]).strength("Democrats", PRINCESS) == 6 + 4 - 5


@covers(MATINEE)
def test_n15_5_media_neither_lead_nor_aid_against_the_matinee_president():
    table = Table("Hollywood*", "Republicans*", targets=[MATINEE])
    assert not table.offered("attack", "Hollywood", MATINEE)
    table.attack(PLAIN, MATINEE)
    assert table.offered("aid", "Republicans")
    assert not table.offered("aid", "Hollywood")


@covers(MATINEE)
def test_the_matinee_president_is_immune_to_his_own_copy():
    table = Table(MATINEE, targets=[MATINEE], dice=[1, 1]).do("face")
    assert (table.zone(MATINEE), table.named("attack_declared")) == ("structure", [])
