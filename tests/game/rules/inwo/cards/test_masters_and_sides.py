"""Who may be whose master, and where a puppet may lie."""

import pytest

from game.rules.inwo import joining, moving, vacancies
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey
from tests.support.inwo import Table, covers
from tests.support.inwo_rivals import Rivals, among, seat

LISTENERS, SENATOR = "Devoted Listeners", "The Dynasty Senator"
CITIZENS, TEMPLE, CATACOMBS = "Citizens for Normalcy", "Secret FisTemple", "Dallas Catacombs"
BOBBIES, ROBO, ANTITRUST = '"Bobbies"', 'Robo "Bob"', "Antitrust Legislation"
ROOT = "Bavarian Illuminati"
LOW = [1, 1]


def masters_for(table, card, number=0):
    return {arrow.master for arrow in vacancies.open_arrows(table.state, number, card)}


def new_masters(table, card):
    return {arrow.master for arrow in moving.destinations(table.state, card)}


def is_on_an_arrow(table, card):
    nodes = table.state.structure_of(card).nodes
    return nodes[card].facing in nodes[nodes[card].master].arrows


@covers("Yetis")
def test_yetis_need_only_an_empty_side():
    table = among("Dentists*", waiting=["Yetis", "Trekkies"], dice=LOW, plots=["Hoax"])
    assert table.can_attack("Dentists", "Yetis")
    assert not table.can_attack("Dentists", "Trekkies")
    assert sum(a.master == "Dentists" for a in vacancies.open_arrows(table.state, 0, "Yetis")) == 3


@covers(LISTENERS)
def test_listeners_follow_only_a_personality_and_one_each():
    table = among(
        "Media Sensation", "Texas", "Bjorne", f"{LISTENERS} > Bjorne", waiting=[LISTENERS]
    )
    assert masters_for(table, f"{LISTENERS} #2") == {"Media Sensation"}
    assert table.can_attack(ROOT, f"{LISTENERS} #2") is False


@covers(LISTENERS)
def test_listeners_strengthen_their_master_and_take_after_it():
    table = among(SENATOR, f"{LISTENERS} > {SENATOR}")
    assert (table.power(SENATOR), table.resistance(SENATOR)) == (4 + 2, 4 * 3)
    assert table.alignments(LISTENERS) == {"Fanatic", "Liberal", "Government"}


@covers(LISTENERS)
def test_a_second_copy_of_the_listeners_may_enter_play_and_is_never_agents():
    theirs = seat("Bjorne", f"{LISTENERS} > Bjorne")
    table = among(f"{SENATOR}*", waiting=[LISTENERS], rivals=[theirs])
    held, in_play = table.player.waiting[0], table.state.players[1].structure.groups[1]
    assert table.can_attack(SENATOR, held)
    assert not table.attack(ROOT, in_play, "destroy").offered("agents")


@covers(LISTENERS)
def test_the_listeners_fanaticism_matches_their_masters():
    table = among("Bjorne", f"{LISTENERS} > Bjorne")
    known = Survey(table.state).alignments_between(LISTENERS, "Bjorne")
    assert known["Fanatic"].with_itself == "shared"


@covers(SENATOR)
def test_the_senator_keeps_and_guards_his_liberal_puppets():
    def table_with(master):
        return among(
            "Texas", rivals=[seat(master, f"Hollywood > {master}", f"Dentists > {master}")]
        )

    table, plain = table_with(SENATOR), table_with("Pentagon")
    assert not table.can_attack(ROOT, "Hollywood")
    assert table.can_attack(ROOT, "Dentists")
    assert new_masters(table, "Hollywood") <= {SENATOR}
    strengths = [each.strength(ROOT, "Hollywood", "destroy") for each in (plain, table)]
    assert strengths[0] - strengths[1] == 5


@covers(SENATOR)
def test_the_senators_puppets_are_immune_to_an_attack_that_would_not_keep_them():
    table = Table(SENATOR, f"Hollywood > {SENATOR}")
    assert joining.immunity(Survey(table.state), Attack("control", NOBODY, "Hollywood")) == SENATOR


@covers(CITIZENS)
@pytest.mark.parametrize("root", ["Discordian Society", "Church of the SubGenius"])
def test_the_citizens_refuse_odd_masters(root):
    table = among("Trekkies*", "Dobbstown", "Texas*", illuminati=root, waiting=[CITIZENS])
    assert masters_for(table, CITIZENS) == {"Texas"}
    assert table.can_attack("Texas", CITIZENS)
    assert not table.can_attack("Trekkies", CITIZENS)


@covers(CITIZENS)
def test_the_citizens_cancel_any_plot_with_the_illuminatis_help():
    table = among("Texas*", plots=["Reorganization"], rivals=[seat(f"{CITIZENS}*", "Japan*")])
    table.play("Reorganization").to(1).play(CITIZENS).settle()
    assert table.last("play_cancelled")["card"] == "Reorganization"
    assert [table.tokens(c) for c in (CITIZENS, "Bermuda Triangle", "Japan")] == [0, 0, 1]


@covers(CITIZENS)
@pytest.mark.parametrize(
    "theirs", [seat(CITIZENS, "Japan*"), seat(f"{CITIZENS}*", "Japan*", tokens=0)]
)
def test_the_citizens_need_both_tokens(theirs):
    table = among("Texas*", plots=["Reorganization"], rivals=[theirs]).play("Reorganization")
    assert not table.offered("play", CITIZENS)


@covers(TEMPLE)
def test_the_temple_takes_after_its_master_and_converts_its_personalities():
    table = among("Texas", f"{TEMPLE} > Texas", f"Bjorne > {TEMPLE}", waiting=["Japan", SENATOR])
    assert table.alignments(TEMPLE) == {"Violent", "Conservative", "Government"}
    assert "SubGenius" in table.traits("Bjorne")
    assert TEMPLE in masters_for(table, SENATOR) - masters_for(table, "Japan")


@covers(TEMPLE)
def test_the_temple_passes_its_token_to_its_master_or_a_born_subgenius():
    puppets = (f"Bjorne > {TEMPLE}", f"Connie Dobbs > {TEMPLE}")
    table = among("Texas", f"{TEMPLE}* > Texas", *puppets).do("play", TEMPLE)
    assert {each.card for each in table.decision.offers("pick")} == {"Texas", "Connie Dobbs"}
    table.do("pick", "Texas").settle()
    assert (table.tokens(TEMPLE), table.tokens("Texas")) == (0, 1)


def beside_its_master(**keys):
    table = among(CATACOMBS, "Trekkies", "Dentists > Trekkies", **keys)
    table.play(CATACOMBS, "Dentists").until("place").first().settle()
    assert not is_on_an_arrow(table, "Dentists")
    return table


@covers(CATACOMBS)
def test_the_catacombs_free_the_sides_but_add_no_arrow():
    table = beside_its_master(waiting=["Japan"])
    assert table.state.master_of("Dentists") == "Trekkies"
    assert "Trekkies" not in masters_for(table, "Japan")


@covers(CATACOMBS)
def test_without_the_catacombs_a_puppet_returns_to_a_real_arrow():
    table = beside_its_master(dice=LOW)
    table.attack(ROOT, CATACOMBS, "destroy").roll().settle()
    assert table.state.master_of("Dentists") == "Trekkies"
    assert is_on_an_arrow(table, "Dentists")


@covers(ANTITRUST)
@pytest.mark.parametrize(("way", "owner"), [("at_home", 1), ("drop", NOBODY)])
def test_antitrust_breaks_up_corporate_chains(way, owner):
    theirs = seat("Wall Street", "Liquor Companies > Wall Street")
    table = among("Tobacco Companies*", plots=[ANTITRUST], rivals=[theirs])
    table.play(ANTITRUST).reach("rehome", 1).do("option", option=way).settle()
    assert table.owner("Liquor Companies") == owner
    assert table.state.master_of("Liquor Companies") != "Wall Street"
    assert not table.can_attack("Tobacco Companies", "Wall Street")


@covers(ANTITRUST)
def test_antitrust_first_lets_every_player_rearrange_at_will():
    theirs = seat("Wall Street", "Liquor Companies > Wall Street", "Japan")
    table = among("Texas", plots=[ANTITRUST], rivals=[theirs]).play(ANTITRUST)
    assert table.until("rearrange").floor == 0
    assert table.do("done").floor == 1
    table.do("lift", "Wall Street").do("restore").do("lift", "Wall Street")
    for card, master in (("Liquor Companies", "Japan"), ("Wall Street", "Bermuda Triangle")):
        table.do("move", card)
        offer = next(each for each in table.decision.offers("place") if each.target == master)
        table.do(*offer[:4])
    assert (table.do("done").asked, table.floor) == ("rearrange", 2)
    assert table.do("done").until("rehome", "turn").asked == "turn"
    assert table.state.master_of("Liquor Companies") == "Japan"


@covers(ROBO)
def test_robo_bob_keeps_a_place_from_every_rival():
    table = among("Dobbstown*", "Pipe Dream Farm*", plots=[ROBO, ROBO])
    before = table.strength(ROOT, "Dobbstown", "destroy")
    table.play(ROBO, "Dobbstown").settle()
    assert (table.tokens("Dobbstown"), table.tokens(ROOT)) == (0, 1)
    assert table.strength(ROOT, "Dobbstown", "destroy") == before - 5
    assert not masters_for(table, "Dobbstown", 1)
    assert table.last("effect_began")["lasts"] == "linked"
    assert joining.immunity(Survey(table.state), Attack("control", NOBODY, "Dobbstown")) == ROBO
    assert not table.offered("play", f"{ROBO} #2")


@covers(ROBO)
def test_robo_bob_needs_the_places_own_token():
    assert not among("Dobbstown", "Texas*", plots=[ROBO]).offered("play", ROBO)


@covers(BOBBIES)
def test_bobbies_are_a_burden_that_cannot_be_moved():
    table = among("Texas*", BOBBIES)
    need = table.state.options.basic_goal
    assert table.standing[""]["groups"] == (2, need + 1)
    assert table.standing_of(1)[""]["groups"][1] == need
    assert not table.offered("move", BOBBIES)


@covers(BOBBIES)
def test_bobbies_may_be_put_on_a_rival_as_they_are_taken_over():
    table = among("Texas", waiting=[BOBBIES], dice=LOW).attack(ROOT, BOBBIES).roll()
    table.do("option", option="abroad").do("rival", option=2).first().settle()
    assert table.owner(BOBBIES) == 2


@covers(BOBBIES)
@pytest.mark.parametrize("start", ["actions", "turn"])
def test_bobbies_go_to_a_rival_from_a_taker_with_no_open_arrow(start):
    full = ("Dentists*", "Goldfish Fanciers", "Joggers", "Punk Rockers")
    table = among(*full, waiting=[BOBBIES], dice=LOW, start=start)
    assert not masters_for(table, BOBBIES)
    if start == "actions":
        table.attack("Dentists", BOBBIES)
    else:
        table.until("takeover").do("take_over", BOBBIES)
    table.until("rival", "turn").do("rival", option=2).first()
    assert table.owner(BOBBIES) == 2
    assert table.until("rehome", "turn").asked == "turn"


@covers(BOBBIES)
def test_bobbies_that_are_lifted_with_their_master_can_have_no_other():
    table = among("Texas", f"{BOBBIES} > Texas", plots=["Reorganization"]).play("Reorganization")
    assert not table.until("rearrange").do("lift", "Texas").offered("move", BOBBIES)


@covers(BOBBIES)
def test_bobbies_cannot_be_the_group_that_an_upheaval_costs():
    theirs = seat("Japan", BOBBIES)
    table = among("Texas", plots=["Upheaval!"], rivals=[theirs]).play("Upheaval!", "Texas").settle()
    assert (table.owner(BOBBIES), table.zone("Japan")) == (1, "discards")
    assert not among(BOBBIES, plots=["Upheaval!"]).offered("play")


@covers(BOBBIES)
@pytest.mark.parametrize("kind", ["control", "destroy"])
def test_whoever_beats_the_bobbies_must_be_rid_of_them(kind):
    table = Rivals(seat("Texas"), seat("Japan", f"{BOBBIES} > Japan"), seat("Canada"), dice=LOW)
    table.attack(ROOT, BOBBIES, kind).roll()
    assert [each.option for each in table.decision.choices] == ["abroad", "drop"]
    assert table.do("option", option="drop").zone(BOBBIES) == "discards"


def test_n1_13_a_choosy_group_in_a_rivals_hand_changes_no_offer():
    def offers(held):
        table = among("Texas*", "Japan*", plots=["Reorganization"], rivals=[seat(waiting=[held])])
        return table.decision, table.play("Reorganization").until("rearrange").decision

    assert offers(LISTENERS) == offers("Italy")
