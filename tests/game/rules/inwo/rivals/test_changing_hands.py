"""What goes with a Group to another seat or back to hand, and what stays (N6, N7, N11, N20)."""

from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

CYBORGS = "Cyborg Soldiers"


def give(table, *cards, to=1):
    table.do("deal", option=to)
    for card in cards:
        table.do("toggle", card)
    return table.do("offer").do("accept")


def placed(name, master, side):
    return {"name": name, "master": master, "side": side}


def branch(**keys):
    """Mossad hangs on the only arrow of Italy, which turns left."""
    return seat("Italy*", "Mossad > Italy", resources=[f"{CYBORGS} > Mossad"], **keys)


def cramped(**keys):
    """Russia lies where a puppet of Italy would, were Italy south of the Illuminati."""
    texas = {"name": "Texas", "side": "east", "tokens": 1}
    return seat(texas, placed("Russia", "Texas", "south"), **keys)


def test_n6_5_n6_6_a_given_puppet_that_does_not_fit_returns_to_the_giver_with_its_resource():
    table = give(Rivals(branch(), cramped(), seat("Japan")), "Italy")
    table.do("place", "Italy", "Bermuda Triangle", "south").settle()
    assert (table.owner("Italy"), table.hand(0), table.owner(CYBORGS)) == (1, ["Mossad"], 0)


def test_n7_3_n11_5_a_captured_puppet_that_does_not_fit_is_discarded_with_its_resource():
    table = Rivals(cramped(), branch(), seat("Japan"), dice=[1, 1])
    table.attack(PLAIN, "Italy", aid=["Texas"]).to(2).do("aid", "Gnomes of Zurich").until("place")
    table.do("place", "Italy", PLAIN, "south").settle()
    assert [table.zone(card) for card in ("Mossad", CYBORGS)] == ["discards"] * 2


def orphaned(**keys):
    """Mossad goes back to hand, with Power 6 from a Plot and doubled by a Resource."""
    mossad = {"name": "Mossad", "master": "Hawaii", "plots": ["New Blood"]}
    table = among("Hawaii", mossad, resources=[f"{CYBORGS} > Mossad"], **keys)
    return table.attack(PLAIN, "Hawaii", "destroy").settle()


def test_n7_8_a_group_from_hand_takes_its_links_to_whichever_seat_brings_it_back():
    table = give(orphaned(dice=[1, 1]), "Mossad").reach("takeover", 1)
    table.do("take_over", "Mossad").settle()
    assert (table.power("Mossad"), table.owner(CYBORGS)) == (6 * 2, 1)
    assert table.state.table == {"New Blood": 1}


def test_n7_8_the_links_of_an_uncontrolled_group_lie_dormant():
    table = orphaned(dice=[1, 1, 6, 6], tokens=2, options={"decks": "shared"})
    table.attack(PLAIN, "Mossad").reach("allowance", 1)
    assert (table.state.uncontrolled, table.power("Mossad")) == (("Mossad",), 2)


def test_n7_2_a_link_between_two_groups_ends_when_they_part():
    table = among("Moonbase", "Gordo Remora*").play("Moonbase", "Gordo Remora")
    assert not give(table, "Gordo Remora").settle().state.lasting


def test_n11_7_a_group_that_was_taken_from_hand_and_sent_back_there_is_kept():
    table = among("Russia*", waiting=["Mossad"], dice=[1, 1, 1, 1])
    table.attack("Russia", "Mossad").settle().attack(PLAIN, "Russia", "destroy")
    assert table.reach("allowance", 1).hand(0) == ["Mossad"]


def test_n11_1_there_is_no_attack_on_a_group_that_has_gone_back_to_a_rivals_hand():
    rival = seat("Japan", "Mossad > Japan", plots=["Upheaval!"])
    table = among("Texas*", "Dentists", rivals=[rival], dice=[1, 1]).attack("Texas", "Mossad")
    table.to(1).play("Upheaval!", "Japan").reach("upheaval").do("give_up", "Dentists").settle()
    assert (table.named("attack_rolled"), table.hand(1)) == ([], ["Mossad"])


def test_n20_3_no_deal_is_offered_that_could_not_be_kept():
    def can_offer(tokens):
        table = among("Texas", "Japan", tokens=tokens).do("deal", option=1)
        return table.do("toggle", "Texas").do("toggle", "Japan").offered("offer")

    assert [can_offer(tokens) for tokens in (1, 2)] == [False, True]


def test_n20_3_a_card_in_a_deal_is_seen_once_it_is_offered_and_only_by_the_partner():
    table = among("Texas", plots=["Hoax"]).do("deal", option=1).do("toggle", "Hoax")
    assert "Hoax" not in (*table.state.view(1).deal.cards, *table.state.view(1).pack.cards)
    table.do("offer")
    assert [table.state.view(n).deal.cards for n in (1, 2)] == [("Hoax",), ()]


def test_n6_6_a_seat_that_has_lost_its_turn_gives_no_group_away_in_it():
    rival = seat("Japan*", plots=["Senate Investigating Committee"])
    table = among("Texas*", rivals=[rival], start="turn").play("Senate Investigating Committee")
    assert not table.reach("turn").do("deal", option=1).offered("toggle", "Texas")


def test_n6_4_n6_6_a_resource_that_named_a_rivals_place_in_secret_stays_where_it_is():
    grail = "The Holy Grail"
    table = among("Texas", resources=[grail], rivals=[seat("Japan*")]).play(grail, "Japan")
    table.reach("turn", 1).do("move", "Japan").settle()
    assert table.owner(grail) == 0
    give(table, "Japan", to=2).settle()
    assert (table.owner("Japan"), table.owner(grail)) == (2, 0)
