"""Indestructible Groups (N1.12), immunity to aid (N15.5), and abilities that outlast a change."""

import pytest

from tests.support.inwo import Table
from tests.support.inwo_rivals import Rivals, among, seat

POLICE = "Local Police Departments"


@pytest.mark.parametrize(("leader", "survives"), [(POLICE, True), ("Pentagon", False)])
def test_n1_12_the_necronomicon_devours_only_what_can_be_destroyed(leader, survives):
    table = Table(
        f"{leader}*",
        resources=[f"Necronomicon > {leader}"],
        plots=["Doomsday Suitcase"],
        targets=["Hollywood"],
        dice=[6, 6],
    )
    table.attack(leader, "Hollywood", "destroy").play("Doomsday Suitcase", leader, way=1).roll()
    assert table.last("attack_rolled")["roll"] == 12
    assert (leader in table.player.structure) == survives
    assert ("Necronomicon" in table.state.links) == survives


def test_n1_12_the_ark_cannot_avenge_on_an_indestructible_leader():
    keeper = seat("Texas", "Hollywood > Texas", resources=["Ark of the Covenant"])
    table = Rivals(
        keeper, seat(f"{POLICE}*", plots=["Doomsday Suitcase"]), seat("Mossad"), dice=[1, 1]
    )
    table.play("Ark of the Covenant", "Hollywood").do("end_turn").reach("turn", 1)
    table.attack(POLICE, "Hollywood", "destroy").play("Doomsday Suitcase", way=1).settle()
    assert table.zone("Hollywood") == "kills"
    assert table.owner(POLICE) == 1


def test_n1_12_a_media_master_of_the_intellectuals_cannot_be_sucked_dry():
    table = Table(
        "Hollywood*",
        "Intellectuals > Hollywood",
        plots=["Sucked Dry and Cast Aside!"],
        targets=["Texas"],
    )
    assert not table.attack("Hollywood", "Texas").offered("play", "Sucked Dry and Cast Aside!")


@pytest.mark.parametrize(("helper", "allowed"), [("N.S.A.", False), ("Hackers", True)])
def test_n15_5_the_offshore_banks_are_immune_to_the_aid_of_government_groups(helper, allowed):
    table = among("Goldfish Fanciers*", f"{helper}*", rivals=[seat("Offshore Banks")])
    assert (
        table.attack("Goldfish Fanciers", "Offshore Banks", "destroy").offered("aid", helper)
        == allowed
    )


def test_the_fred_birch_society_is_two_conservative_groups_even_when_it_is_liberal():
    birch = {"name": "Fred Birch Society", "plots": ["Liberal Agenda"]}
    table = Table(birch, "Texas", goals=["Let Them Eat Cake!"])
    assert "Conservative" not in table.alignments("Fred Birch Society")
    assert table.standing["Let Them Eat Cake!"]["held"][0] == 2 + 1


def test_a_seized_turn_has_no_draws_but_the_tax_is_an_ability():
    table = among("Texas", rivals=[seat("Dentists"), seat("I.R.S.", plots=["Seize the Time!"])])
    table.do("end_turn").reach("response", 2, "rival_turn").play("Seize the Time!")
    table.reach("allowance", 2)
    assert not table.offered("draw")
    assert not table.offered("buy")
    assert table.play("I.R.S.", rival=0).hand(2) == ["I Lied"]
