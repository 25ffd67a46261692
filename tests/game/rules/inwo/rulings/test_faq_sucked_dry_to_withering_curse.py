"""The card FAQ, from Sucked Dry and Cast Aside! to its end. Each test is named after its entry."""

import pytest

from tests.support.cards_among_rivals import chance_to_play, joiners, versus
from tests.support.inwo import PLAIN, Table
from tests.support.inwo_rivals import among, seat

CLOSE = 10
GNOMES, CTHULHU = "Gnomes of Zurich", "Servants of Cthulhu"
GAMES, WAREHOUSE = "Trading Card Games", "Warehouse 23"
SCAM = "Savings & Loan Scam"


@pytest.mark.parametrize(("group", "can"), [("Local Police Departments", False), ("Mossad", True)])
def test_sucked_dry_cannot_be_played_on_what_cannot_be_destroyed(group, can):
    plot = "Sucked Dry and Cast Aside!"
    table = among(f"{group}*", "Dentists", plots=[plot]).attack(group, "Dentists", "destroy")
    assert table.offered("play", plot) == can


@pytest.mark.parametrize(("illuminati", "can"), [(GNOMES, False), ("The Network", True)])
def test_switzerland_is_safe_from_every_attempt_by_the_gnomes_to_destroy_it(illuminati, can):
    disasters = ["Earthquake", "Epidemic"]
    table = versus(seat("Switzerland"), "Democrats*", illuminati=illuminati, plots=disasters)
    assert table.can_attack(illuminati, "Switzerland", "destroy") == can
    assert table.can_attack("Democrats", "Switzerland", "destroy") == can
    assert [table.offered("play", plot) for plot in disasters] == [can, can]
    assert table.can_attack("Democrats", "Switzerland", "control")


def test_switzerland_under_the_gnomes_is_not_safe_from_others():
    table = versus(seat("Switzerland", illuminati=GNOMES), "Dentists", plots=["Earthquake"])
    assert table.offered("play", "Earthquake")


def with_stored(plot, *groups, rival=None, **keys):
    table = versus(rival or seat("Japan"), *groups, plots=[plot], **keys)
    return table.play("Texas", plot).settle()


def test_texas_is_involved_when_its_own_token_pays():
    table = with_stored(SCAM, "Texas*", "Dentists*").play(SCAM).settle()
    assert [table.tokens(card) for card in ("Texas", "Dentists", PLAIN)] == [0, 1, 1]
    assert len(table.hand(0)) == 3


@pytest.mark.parametrize(("plot", "texas"), [(SCAM, "Texas"), ("Solidarity", "Texas*")])
def test_texas_is_not_involved_in_what_it_takes_no_part_in(plot, texas):
    assert not with_stored(plot, texas, "Dentists*").offered("play", plot)


@pytest.mark.parametrize(("leader", "can"), [("Texas", True), ("Mossad", False)])
def test_texas_is_involved_in_its_own_attack(leader, can):
    table = with_stored("Terrorist Nuke", "Texas*", "Mossad*").attack(leader, "Japan", "destroy")
    assert table.offered("play", "Terrorist Nuke") == can


@pytest.mark.parametrize("plot", ["Earthquake", "Kinder and Gentler"])
@pytest.mark.parametrize(("target", "can"), [("Texas", True), ("Hawaii", False)])
def test_texas_is_involved_when_it_defends_itself(plot, target, can):
    secrets = "Secrets Man Was Not Meant To Know"
    table = with_stored(secrets, "Texas", "Hawaii", rival=seat("Japan", plots=[plot]))
    table.do("end_turn").reach("turn", 1).play(plot, target)
    assert chance_to_play(table, secrets, 0) == can


def test_trading_card_games_once_traded_in_let_no_copy_into_play():
    table = among(GAMES, waiting=["Texas", GAMES]).play(GAMES, "Texas").settle()
    assert not table.can_attack(PLAIN, f"{GAMES} #2")
    assert not table.do("end_turn").reach("takeover").offered("take_over", f"{GAMES} #2")


def test_trading_card_games_once_traded_in_are_not_destroyed_and_so_cannot_be_revived():
    table = among(GAMES, "Big Media*", waiting=["Texas", GAMES], plots=["Media Blitz"])
    assert not table.play(GAMES, "Texas").settle().offered("play", "Media Blitz")
    assert table.state.fallen == ()


def test_trading_card_games_hand_on_their_arrow_and_their_puppet():
    plot = "Let's Get Organized"
    table = among(GAMES, "NASA*", plots=[plot], waiting=["Dentists"], tokens=2)
    table.play(plot, GAMES, option="ahead", pay=PLAIN).settle()
    table.do("move", "NASA").do("place", "NASA", GAMES).do("pay", "NASA")
    table.play(GAMES, "Dentists").settle()
    assert (table.state.master_of("NASA"), table.zone(plot)) == ("Dentists", "table")


@pytest.mark.parametrize(
    ("heir", "power", "zone"), [("Wargamers", 4, "table"), ("NASA", 2, "discards")]
)
def test_trading_card_games_hand_on_the_plots_that_suit_their_heir(heir, power, zone):
    games = {"name": GAMES, "plots": ["The Weird Turn Pro", "Commitment"]}
    table = among(games, waiting=[heir]).play(GAMES, heir).settle()
    assert (table.power(heir), table.zone("The Weird Turn Pro")) == (power, zone)
    assert table.resistance(heir) == 8


def test_trading_card_games_hand_on_a_linked_resource():
    machine = "Perpetual Motion Machine"
    table = Table(GAMES, resources=[f"{machine} > {GAMES}"], targets=["Texas"]).play(GAMES, "Texas")
    assert (table.state.links, table.player.resources) == ({machine: "Texas"}, (machine,))


@pytest.mark.parametrize(("goal", "held"), [("Let Them Eat Cake!", 1), ("Power to the People", 2)])
def test_triliberal_commission_turned_conservative_is_still_two_liberals(goal, held):
    table = among({"name": "Triliberal Commission", "plots": ["Fundie Money"]}, goals=[goal])
    assert table.standing[goal]["held"][0] == held


def test_tv_preachers_have_six_in_place_of_the_fanatic_penalty():
    """The rest of the entry is about the Society of Assassins, which the game lacks."""
    table = among("TV Preachers*", waiting=["Moral Minority"])
    assert table.strength("TV Preachers", "Moral Minority") == 3 + 6 + 4 - 1  # both are Straight


def upheaval(*groups, victim=("Japan", "Mossad"), **keys):
    table = versus(seat(*victim), "Texas", "Dentists", *groups, plots=["Upheaval!"], **keys)
    return table.play("Upheaval!", "Texas")


def test_upheaval_destroys_nothing_so_a_copy_may_be_played():
    """Ruled against: the Handbook has the Groups discarded for every purpose."""
    table = upheaval(waiting=["Texas"], tokens=2).settle()
    assert (table.state.fallen, table.can_attack(PLAIN, "Texas #2")) == ((), True)


def test_upheaval_earns_hitlers_brain_no_plot():
    """Ruled against, for the same reason."""
    assert upheaval(resources=["Hitler's Brain"]).settle().hand(0) == []


@pytest.mark.parametrize(("round_", "can"), [(1, False), (2, True)])
def test_upheaval_waits_until_all_have_had_a_turn(round_, can):
    """The errata say the same."""
    assert among("Texas", plots=["Upheaval!"], turn=round_).offered("play", "Upheaval!") == can


def test_upheaval_that_takes_a_last_puppet_counts_for_cthulhu_and_for_fratricide():
    rivals = [seat("Japan"), seat("Mossad", "NASA")]
    plots = ["Upheaval!", "Fratricide"]
    table = among("Texas", "Dentists", rivals=rivals, illuminati=CTHULHU, plots=plots, turn=5)
    standing = table.play("Upheaval!", "Texas").settle().standing
    assert (standing[CTHULHU]["destroyed"], standing["Fratricide"]["rivals"]) == ((1, 8), (1, 2))


def bitten(plot):
    table = among("Vampires*", waiting=["Bjorne"], plots=[plot], tokens=2, dice=[1, 1, 1, 1])
    return table.attack("Vampires", "Bjorne", aid=[PLAIN]).settle()


@pytest.mark.parametrize(("plot", "zone"), [("Sniper", "structure"), ("Withering Curse", "kills")])
def test_vampires_make_a_personality_that_only_magic_can_kill(plot, zone):
    """So the Withering Curse is Magic, as its own entry says."""
    assert bitten(plot).play(plot, "Bjorne").settle().zone("Bjorne") == zone


@pytest.mark.parametrize("target", ["Bjorne", "Vampires"])
def test_vampires_and_their_victims_can_be_destroyed_without_magic(target):
    assert bitten("Hoax").attack(PLAIN, target, "destroy").settle().zone(target) == "kills"


def test_vampires_do_not_bite_in_an_automatic_takeover():
    table = among("Vampires", waiting=["Bjorne"], plots=["Sniper"], start="turn", dice=[1, 1])
    table.reach("takeover").do("take_over", "Bjorne").until("place").do(
        "place", "Bjorne", "Vampires"
    )
    assert table.reach("turn").play("Sniper").settle().zone("Bjorne") == "kills"


def test_vampires_do_not_bite_a_personality_that_is_moved_to_them():
    table = among("Vampires", "Bjorne", plots=["Sniper"], dice=[1, 1])
    table.do("move", "Bjorne").do("place", "Bjorne", "Vampires").do("pay", PLAIN)
    assert table.play("Sniper").settle().zone("Bjorne") == "kills"


@pytest.mark.parametrize(("guard", "can"), [("Vatican City", False), ("Dentists", True)])
def test_vatican_is_immune_to_the_abilities_of_the_peaceful_too(guard, can):
    table = versus(seat("Supreme Court*"), guard, "Texas*", waiting=["Mossad"])
    assert chance_to_play(table.attack("Texas", "Mossad"), "Supreme Court", 1) == can


def test_video_games_strengthen_other_computer_groups_only():
    """The errata say the same."""
    table = among("Video Games", "Hackers")
    assert (table.power("Video Games"), table.power("Hackers")) == (2, 3 + 1)


@pytest.mark.parametrize(
    ("target", "kind", "defence"),
    [("NASA", "control", 4), ("NASA", "destroy", 2), ("Liquor Companies", "destroy", 3)],
)
def test_wall_street_reads_government_and_corporate_as_suits_it(target, kind, defence):
    """The errata say the same."""
    assert (
        Table("Wall Street*", targets=[target]).strength("Wall Street", target, kind)
        == 4 + 4 - defence
    )


def test_wall_street_lends_that_reading_to_no_other_group():
    table = among("Wall Street*", "Cable TV*", "Madison Avenue*", waiting=["NASA"])
    table.attack("Cable TV", "NASA", aid=["Wall Street"])
    assert table.needed == 3 - 4 + 4 - 4


def test_wall_street_leading_lets_no_other_corporation_aid_on_that_reading():
    table = among("Wall Street*", "Liquor Companies*", waiting=["NASA"])
    assert "Liquor Companies" not in joiners(table.attack("Wall Street", "NASA"), "aid")


def stocked(card, rival=None, **keys):
    """The first seat has just put a Resource face down in its Warehouse."""
    table = versus(rival or seat("Japan"), "Texas", resources=[WAREHOUSE], waiting=[card], **keys)
    return table.do("bring_out", card, option="hidden").settle()


def test_warehouse_23_gives_nothing_more_for_free():
    table = among("Texas", resources=[WAREHOUSE], waiting=["Eliza", "Xanadu"])
    table.do("bring_out", "Eliza", option="hidden").settle()
    assert (table.tokens(PLAIN), table.hand(0), table.offered("bring_out")) == (
        0,
        ["Xanadu"],
        False,
    )


def test_warehouse_23_cannot_be_emptied_as_it_is_lost():
    squad = "The Expendable Squad"
    table = stocked("Bigfoot", seat("Japan", resources=[squad]), dice=[1])
    table.do("end_turn").reach("turn", 1).play(squad, WAREHOUSE)
    while table.asked != "turn":
        assert not table.offered("handle", "Bigfoot")
        table.first()
    assert (table.zone(WAREHOUSE), table.zone("Bigfoot")) == ("dead", "dead")


def test_warehouse_23_shows_its_unique_resource_and_keeps_it_when_a_rival_plays_a_copy():
    table = stocked("Xanadu", seat("Japan", waiting=["Xanadu"]))
    table.do("end_turn").reach("turn", 1).do("bring_out", "Xanadu #2").settle()
    assert (table.owner("Xanadu"), table.zone("Xanadu #2")) == (0, "discards")


@pytest.mark.parametrize(("card", "tokens"), [("Bigfoot", 1), ("Weather Satellite", 2)])
def test_warehouse_23_lets_a_resource_out_with_all_its_tokens(card, tokens):
    assert stocked(card).do("handle", card).do("unveil", card).tokens(card) == tokens


def test_warehouse_23_is_discarded_with_its_contents_when_it_is_forged():
    table = stocked("Bigfoot", seat("Japan", waiting=[WAREHOUSE], plots=["Forgery"]))
    table.do("end_turn").reach("turn", 1).play("Forgery", f"{WAREHOUSE} #2").settle()
    table.do("bring_out", f"{WAREHOUSE} #2").settle()
    assert (table.zone(WAREHOUSE), table.zone("Bigfoot")) == ("discards", "discards")
    assert table.owner(f"{WAREHOUSE} #2") == 1


def test_withering_curse_is_magic_enough_to_kill_count_dracula():
    table = among("Count Dracula", plots=["Withering Curse"], dice=[1, 1]).play("Withering Curse")
    assert table.settle().zone("Count Dracula") == "kills"
