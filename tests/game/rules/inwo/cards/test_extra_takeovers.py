"""Plots that put cards into play outside the automatic takeover."""

import pytest

from tests.support.inwo import covers
from tests.support.inwo_rivals import among, seat

ROOT = "Bavarian Illuminati"
PROJECTOR, SATELLITE, HAMMER = "Earthquake Projector", "Weather Satellite", "Hammer of Thor"
ABDUCTION, SAINT, ROBBERS = "Alien Abduction", "Saint of Sales", "Grave Robbers"
PAY = "You'd Pay to Know What You Really Think!"


def with_deck(table, *cards):
    """Those cards go from the first seat's hand to the top of its Group deck, the last on top."""
    player = table.player
    player.waiting = tuple(card for card in player.waiting if card not in cards)
    table.state.set_deck("groups", (*table.state.deck("groups"), *cards))
    return table


def found(table):
    return {
        table.state.card(each.card).name for each in table.until("fetch").decision.offers("take")
    }


@covers(ABDUCTION)
def test_an_abducted_personality_has_no_alignment_for_the_turn():
    table = among("Count Dracula", plots=[ABDUCTION]).play(ABDUCTION, "Count Dracula").settle()
    assert (table.alignments("Count Dracula"), "Magic" in table.traits("Count Dracula")) == (
        set(),
        True,
    )
    assert table.next_turn().alignments("Count Dracula") == {"Violent"}


@covers(ABDUCTION)
@pytest.mark.parametrize(
    ("root", "group", "payer"), [("UFOs", "Texas*", "UFOs"), (ROOT, "NASA*", "NASA")]
)
def test_aliens_deliver_a_personality(root, group, payer):
    table = among(group, illuminati=root, waiting=["Bjorne"], plots=[ABDUCTION])
    table.play(ABDUCTION, "Bjorne", way=2).settle()
    assert (table.owner("Bjorne"), table.tokens(payer), len(table.state.tokens)) == (0, 0, 1)


@covers(SAINT)
@pytest.mark.parametrize(
    ("groups", "tokens", "able"),
    [
        (["Texas*"], 1, True),
        (["Connie Dobbs*", "S.L.A.K.*"], 0, True),
        (["Dobbstown*", "Texas*"], 0, False),
    ],
)
def test_the_saint_sells_a_resource_for_an_illuminati_or_four_subgenius_power(groups, tokens, able):
    table = among(*groups, tokens=tokens, waiting=["Eliza"], plots=[SAINT])
    assert table.offered("play", SAINT) == able
    assert not able or table.play(SAINT, "Eliza").settle().owner("Eliza") == 0


@covers(SAINT)
def test_the_saint_reaches_the_uncontrolled_area():
    table = among("Texas", plots=[SAINT], uncontrolled=["Eliza"], options={"decks": "shared"})
    assert table.play(SAINT, "Eliza").settle().owner("Eliza") == 0


@covers("Rant!")
def test_a_rant_puts_a_group_under_the_ranter_and_ends_the_turn():
    table = among("Bjorne*", "Media Sensation*", "Texas*", waiting=["Japan"], plots=["Rant!"])
    table.play("Rant!", "Japan").settle()
    assert (table.state.master_of("Japan"), table.tokens("Bjorne")) == ("Bjorne", 0)
    assert not (table.floor == 0 and table.offered("lead"))


@covers("Rant!")
def test_a_rant_needs_a_personality_with_an_open_arrow():
    table = among("Media Sensation*", "Texas*", waiting=["Japan", "Eliza"], plots=["Rant!"])
    assert not table.offered("play", "Rant!")


@covers("Supernova")
def test_a_supernova_brings_a_charged_gadget_for_each_space_action():
    def table():
        groups = ("NASA*", "Moonbase*", "Texas*")
        return among(*groups, waiting=[PROJECTOR, SATELLITE], plots=["Supernova"])

    one = table().play("Supernova", PROJECTOR, way=1, pay="NASA").settle()
    assert [one.tokens(c) for c in (PROJECTOR, "NASA", "Moonbase")] == [1, 0, 1]
    two = table().play("Supernova", PROJECTOR, way=2).until("fetch").do("take", SATELLITE).settle()
    assert [two.tokens(c) for c in (PROJECTOR, SATELLITE, "NASA", "Moonbase")] == [1, 2, 0, 0]


@covers("Supernova")
def test_a_supernova_takes_space_actions_and_gadgets_in_hand():
    assert not among("Japan*", waiting=[PROJECTOR], plots=["Supernova"]).offered("play")
    held = [PROJECTOR, SATELLITE, "Eliza"]
    table = with_deck(among("NASA*", "Moonbase*", waiting=held, plots=["Supernova"]), "Eliza")
    assert found(table.play("Supernova", PROJECTOR, way=2)) == {SATELLITE}


@covers("Defection")
def test_a_defector_brings_a_gadget_that_a_rival_has():
    theirs = seat("Texas", resources=[PROJECTOR, "Eliza", "Midas Mill"])
    held = [PROJECTOR, SATELLITE, "Midas Mill", "Eliza"]
    table = among("Japan*", "Pentagon*", waiting=held, plots=["Defection"], rivals=[theirs])
    copy, *others = table.player.waiting
    assert found(with_deck(table, copy, *others[:2]).play("Defection")) == {PROJECTOR}
    table.first().settle()
    assert (table.owner(copy), table.tokens(copy), table.tokens("Japan")) == (0, 1, 0)
    assert not among("Pentagon*", plots=["Defection"], rivals=[theirs]).offered("play")


def at_the_dig(*groups, **keys):
    held = [HAMMER, "Midas Mill", "Eliza", "Flying Saucer", "Necronomicon"]
    return with_deck(among(*groups, waiting=held, plots=[ROBBERS], **keys), *held[:3])


@covers(ROBBERS)
def test_grave_robbers_use_the_turns_resource_for_an_artifact():
    table = at_the_dig("Texas", tokens=2)
    assert found(table.play(ROBBERS)) == {"Midas Mill"}
    table.do("take", "Midas Mill").settle()
    assert (table.owner("Midas Mill"), table.tokens(ROOT)) == (0, 1)
    assert not table.offered("bring_out")
    assert not at_the_dig("Texas*", tokens=0).offered("play", ROBBERS)


@covers(ROBBERS)
def test_a_magic_artifact_also_takes_six_magic_power():
    table = at_the_dig("Templars*", "Druids*", "Ninjas*").play(ROBBERS, way=2)
    assert found(table) == {HAMMER, "The Frog God"}
    assert (table.do("take", HAMMER).settle().tokens(HAMMER), table.tokens(ROOT)) == (1, 0)
    assert not at_the_dig("Templars*", "Druids*", "Texas*").offered("play", ROBBERS, option=2)


@covers(ROBBERS)
def test_grave_robbers_may_be_the_automatic_takeover():
    table = at_the_dig("Texas", start="turn").play(ROBBERS).until("fetch").first().until("turn")
    assert table.owner("Midas Mill") == 0
    assert table.state.turn.noted(0, "no_takeover")


@covers(PAY)
@pytest.mark.parametrize(("decks", "zone"), [("own", "discards"), ("shared", "uncontrolled")])
def test_the_top_group_takes_the_place_and_tokens_of_a_puppetless_one(decks, zone):
    keys = {"waiting": ["Japan"], "plots": [PAY], "options": {"decks": decks}}
    table = with_deck(among("Texas", "Dentists* > Texas", **keys), "Japan").play(PAY).settle()
    assert (table.state.master_of("Japan"), table.tokens("Japan")) == ("Texas", 1)
    assert table.zone("Dentists") == zone


@covers(PAY)
def test_a_resource_on_top_enters_play_and_an_unfit_group_earns_a_plot():
    def after(card):
        table = among("Texas", "Dentists > Texas", waiting=[card], plots=[PAY])
        return with_deck(table, card).play(PAY).settle()

    assert after("Eliza").owner("Eliza") == 0
    table = after("Devoted Listeners")
    assert (table.zone("Devoted Listeners"), len(table.player.plots)) == ("discards", 1)
