"""Resources that draw cards, choose among them, or bring other Resources into play."""

import pytest

from tests.support.inwo import PLAIN, Table, covers

PLOTS = ["Slush Fund", "Martyrs", "Infobahn", "Hoax", "Stock Split"]
SAUCER, WAREHOUSE = "Flying Saucer", "Warehouse 23"


def on_offer(table):
    return {choice.card for choice in table.decision.offers("take")}


@covers("Crystal Skull")
@pytest.mark.parametrize(
    ("end", "following"),
    [
        ("top", {"Slush Fund", "Infobahn", "Hoax"}),
        ("bottom", {"Hoax", "Stock Split", "Slush Fund"}),
    ],
)
def test_the_skull_picks_one_of_three_plots_and_puts_the_others_at_either_end(end, following):
    table = Table(resources=["Crystal Skull"], start="flip", plot_deck=PLOTS)
    assert on_offer(table) == set(PLOTS[:3])
    table.do("take", "Martyrs").do(end).do("keep")
    assert (table.asked, table.player.plots) == ("turn", ("Martyrs",))
    assert on_offer(table.next_turn()) == following


@covers("Shroud of Turin")
@pytest.mark.parametrize(
    ("verb", "plot", "target"),
    [("take", "Slush Fund", "Hawaii"), ("bottom", "Stock Split", "Japan")],
)
def test_the_shroud_takes_the_top_card_seen_or_the_bottom_unseen(verb, plot, target):
    decks = {"plot_deck": PLOTS, "target_deck": ["Hawaii", "Texas", "Japan"]}
    table = Table(resources=["Shroud of Turin"], start="flip", **decks)
    assert on_offer(table) == {"Slush Fund"}
    table.do(verb).do(verb).do("keep")
    assert (table.player.plots, table.state.targets) == ((plot,), (target,))


@covers("The Tyrant's Brain")
@pytest.mark.parametrize(("kind", "hand"), [("destroy", ("Slush Fund",)), ("control", ())])
def test_the_brain_draws_a_plot_for_each_kill(kind, hand):
    keys = {"resources": ["The Tyrant's Brain"], "plot_deck": PLOTS, "dice": [1, 1]}
    table = Table("Hawaii*", targets=["Dentists"], **keys).attack(PLAIN, "Dentists", kind).roll()
    while table.asked == "draw":
        table.do("draw").do("keep")
    assert table.player.plots == hand


@covers(SAUCER)
def test_the_saucer_trades_the_top_plot_for_a_resource_once_a_turn():
    table = Table(resources=[SAUCER], targets=["Xanadu", "Bigfoot"], plot_deck=PLOTS)
    table.play(SAUCER, "Xanadu")
    assert (table.zone("Xanadu"), len(table.state.plot_deck)) == ("resources", 5 - 1)
    assert not table.offered("play", SAUCER)


@covers(SAUCER)
def test_a_linked_saucer_fetches_nothing():
    table = Table("Bjorne", resources=[f"{SAUCER} > Bjorne"], targets=["Xanadu"])
    assert not table.offered("play", SAUCER)


@covers(WAREHOUSE)
def test_the_warehouse_fetches_one_artifact_or_gadget_as_it_arrives():
    deck = ["Hawaii", "Xanadu", "Death Mask", "Eliza"]
    table = Table("Dentists", targets=[WAREHOUSE], target_deck=deck).do("take", WAREHOUSE)
    assert on_offer(table) == {"Death Mask", "Eliza"}
    table.do("take", "Eliza")
    assert (table.asked, table.player.resources) == ("turn", (WAREHOUSE, "Eliza"))
    assert len(table.state.group_deck) == 4 - 1


@covers(WAREHOUSE)
def test_the_warehouse_fetches_nothing_for_a_later_resource():
    table = Table("Dentists", resources=[WAREHOUSE], targets=["Xanadu"], target_deck=["Eliza"])
    assert table.do("take", "Xanadu").asked == "turn"
