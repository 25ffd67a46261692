"""The errata to Plots. Those that the card FAQ repeats are tested with it."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, final_strength, versus
from tests.support.inwo import PLAIN, POOL, Table
from tests.support.inwo_rivals import Rivals, among, seat

CLOSE = 10
SEIZE, VOODOO = "Seize the Time!", "Voodoo Economics"

# Each with a Group that it suits, and that Group's Power and Resistance.
PLUS_TENS = [
    ("Albino Alligators", "Wargamers", 1, 5),
    ("Benefit Concert", "Feminists", 2, 2),
    ("The Big Score", "Lawyers", 4, 1),
    ("Cold Fusion", "L-4 Society", 1, 2),
    ("Harmonica Virgins", "Druids", 2, 4),
    ("Infobahn", "Wargamers", 1, 5),
    ("Burning Zeal", "Hackers", 3, 4),
    ("Just Say No", "Dentists", 1, 2),
    ("Martial Law", "NASA", 2, 4),
    ("Martyrs", "Boy Sprouts", 1, 3),
    ("Pulitzer Prize", "Pollsters", 2, 4),
    ("Save the Whales", "Druids", 2, 4),
    ("Slush Fund", "Republicans", 5, 4),
    ("Stock Split", "Las Vegas", 2, 1),
    ("Doomsday Suitcase", "Mossad", 2, 7),
    ("World Cup Victory", "Brazil", 3, 3),
]
# Each with a Group of Power 6 or more, or failing that the strongest, and two of 5 together.
RELOADS = [
    ("Bank Merger", "Federal Reserve", ("Bank of England", "Offshore Banks")),
    ("Dollars for Decency", "Pentagon", ("Tobacco Companies", "Dentists")),
    ("Flower Power", "Japan", ("Canada", "Red Cross")),
    ("Freaking the Mundanes", "California", ("Hackers", "Psychiatrists")),
    ("Gang War", "The Mafia", ("Lawyers", "Junk Mail")),
    ("New Federal Budget", "Texas", ("Brazil", "NASA")),
    ("Pledge Drive", "Democrats", ("France", "Feminists")),
    ("Red Scare", "Texas", ("Germany", "Gun Lobby")),
    ("Reload!", "Texas", ("NATO", "Mossad")),
    ("Tax Breaks", "CFL-AIO", ("Liquor Companies", "Las Vegas")),
]


@pytest.mark.parametrize(("plot", "group", "power", "resistance"), PLUS_TENS)
def test_a_plus_ten_in_defence_lasts_the_turn_and_adds_no_power(plot, group, power, resistance):
    table = versus(seat(group, plots=[plot]), "Gun Lobby", tokens=2, illuminati="UFOs")
    answer(table.attack("UFOs", group), 1, plot, way=2).settle()
    assert table.strength("UFOs", group) == 6 - resistance - CLOSE - 10
    assert table.standing_of(1)[PLAIN]["power"] == (10 + power, 50)
    assert table.do("end_turn").reach("turn", 1).zone(plot) == "discards"


@pytest.mark.parametrize(
    ("plot", "alignment"),
    [
        ("Assertiveness Training", "Violent"),
        ("Fundie Money", "Conservative"),
        ("Jake Day", "Weird"),
        ("Kinder and Gentler", "Peaceful"),
        ("Liberal Agenda", "Liberal"),
        ("Nationalization", "Government"),
        ("Power Corrupts", "Criminal"),
        ("Privatization", "Corporate"),
        ("Straighten Up", "Straight"),
    ],
)
def test_an_alignment_changer_needs_only_one_illuminati_action(plot, alignment):
    table = versus(seat("Moonbase"), "Joggers", plots=[plot]).play(plot, "Moonbase").settle()
    assert (table.alignments("Moonbase"), table.tokens(PLAIN)) == ({alignment}, 0)


@pytest.mark.parametrize(("plot", "strong", "weak"), RELOADS)
def test_a_reload_serves_any_one_group_or_several_of_five_power(plot, strong, weak):
    def tokens_after(*picks):
        table = Table(strong, *weak, plots=[plot]).play(plot, picks)
        return [table.tokens(card) for card in (strong, *weak, PLAIN)]

    assert tokens_after(strong, *weak) == [1, 0, 0, 0]
    assert tokens_after(*weak, strong) == [0, 1, 1, 0]


@pytest.mark.parametrize(("plot", "group"), [row[:2] for row in RELOADS])
def test_a_reload_needs_the_illuminati_and_a_group_that_lacks_a_token_and_can_have_one(plot, group):
    stricken = {"name": "Moonbase", "devastated": True}
    assert not Table(group, plots=[plot], tokens=0).offered("play", plot)
    assert not Table(f"{group}*", plots=[plot]).offered("play", plot)
    assert not Table(stricken, f"{group} > Moonbase", plots=[plot]).offered("play", plot)
    assert chance_to_play(among(group, plots=[plot], active=2).do("end_turn"), plot, 0)


def test_full_moon_needs_the_illuminati_and_serves_any_number():
    fanatics = ("Hackers", "W.I.T.C.H.", "TV Preachers")
    assert not Table(*fanatics, plots=["Full Moon"], tokens=0).offered("play", "Full Moon")
    table = Table(*fanatics, plots=["Full Moon"]).play("Full Moon")
    assert [table.tokens(card) for card in (*fanatics, PLAIN)] == [1, 1, 1, 0]


@pytest.mark.parametrize(
    ("cancel", "hand", "zone"),
    [("18 1/2-Minute Gap", ["Solidarity"], "hand"), ("Hoax", [], "discards")],
)
def test_the_gap_and_a_hoax_cancel_a_plot_and_the_gap_keeps_it(cancel, hand, zone):
    table = versus(seat("Dentists", plots=[cancel]), "Texas", plots=["Solidarity"])
    answer(table.play("Solidarity"), 1, cancel).settle()
    assert (table.resistance("Texas"), table.hand(1), table.zone("Solidarity")) == (6, hand, zone)


@pytest.mark.parametrize(("second", "can"), [("Meteor Strike", True), ("Tornado", False)])
def test_combined_disasters_must_both_be_able_to_strike_the_place(second, can):
    table = versus(seat("Brazil"), "Dentists", plots=["Earthquake", "Combined Disasters", second])
    assert chance_to_play(table.play("Earthquake"), "Combined Disasters", 0) == can


@pytest.mark.parametrize(("plot", "defence"), [("Early Warning", 10), ("Volunteer Aid", 6)])
def test_a_free_move_against_a_disaster_takes_no_token_and_serves_once(plot, defence):
    rival = seat("Hawaii", plots=[plot], tokens=0)
    table = versus(rival, "Dentists", plots=["The Oregon Crud", "Meteor Strike"], dice=[6, 6])
    answer(table.play("The Oregon Crud", "Hawaii"), 1, plot)
    assert final_strength(table) == 24 - 1 - CLOSE - defence
    assert final_strength(table.play("Meteor Strike", "Hawaii")) == 16 - 1 - CLOSE


@pytest.mark.parametrize(("deck", "can"), [(["Hoax"], True), ([], False)])
def test_march_on_washington_requires_a_discard(deck, can):
    plots = ["March on Washington", "Martial Law", "George the Janitor"]
    table = Rivals(
        seat("Texas", plots=plots, plot_deck=deck, tokens=0), seat("Japan", plots=["Sniper"])
    )
    assert table.offered("play", "George the Janitor") == can
    if can:
        assert table.play("George the Janitor").settle().state.deck("plots", 0) == ()


def test_new_world_orders_replace_the_one_of_their_colour():
    orders = ["Solidarity", "Energy Crisis", "Law and Order"]
    assert [POOL.cards[card].colour for card in orders] == ["red", "blue", "yellow"]
    table = Table("Texas", orders=orders, plots=["Fear and Loathing"]).play("Fear and Loathing")
    assert set(table.state.table) == {"Solidarity", "Fear and Loathing", "Law and Order"}


def test_a_thousand_points_of_light_make_opposed_alignments_count_for_nothing():
    table = Table("MI-5*", targets=["Wargamers"], orders=["A Thousand Points of Light"])
    assert table.strength("MI-5", "Wargamers") == 2 - 5
    assert table.strength("MI-5", "Wargamers", "destroy") == 2 - 1


def test_fear_and_loathing_makes_identical_alignments_count_eight():
    table = Table("Brazil*", targets=["NASA"], orders=["Fear and Loathing"])
    assert table.strength("Brazil", "NASA") == 3 + 8 - 4
    assert table.strength("Brazil", "NASA", "destroy") == 3 - 8 - 2


def test_military_industrial_complex_turns_corporate_into_government_except_for_goals():
    goal, plots = "The Corporate Masters", ["Tax Breaks", "New Federal Budget"]
    table = Table("Wall Street", orders=["Military-Industrial Complex"], plots=plots, goals=[goal])
    assert table.alignments("Wall Street") == {"Government"}
    assert [table.offered("play", plot) for plot in plots] == [False, True]
    assert table.standing[goal]["groups"] == (1 + 2, 10)


@pytest.mark.parametrize(
    ("group", "criminal"), [("Gun Lobby", True), ("Flat Earthers", True), ("Nancy Reagan", False)]
)
def test_political_correctness_outlaws_conservatives_of_power_0_or_1(group, criminal):
    table = Table(group, orders=["Political Correctness", "Chicken in Every Pot"])  # Violent: -1
    assert ("Criminal" in table.alignments(group)) == criminal


def test_tax_reform_lets_the_irs_take_the_top_plot_of_every_deck():
    decks = {"I.R.S.": "Hoax", "Japan": "Sniper", "Texas": "Poison"}
    seats = (
        seat(group, plot_deck=["I Lied", plot][::-1], group_deck=[])
        for group, plot in decks.items()
    )
    table = Rivals(*seats, orders=["Tax Reform"], start="turn").until("allowance")
    table.play("I.R.S.", rival=1).until("allowance").do("done").reach("turn")
    assert table.hand(0) == sorted(decks.values())


@pytest.mark.parametrize(
    ("plot", "target", "strength", "margin"),
    [("The Oregon Crud", "Hawaii", 24 - 1 - CLOSE, 10), ("Volcano", "Hawaii", 18 - 1 - CLOSE, 2)],
)
@pytest.mark.parametrize(("short_by", "zone"), [(0, "kills"), (1, "structure")])
def test_the_oregon_crud_and_the_volcano_are_stronger(
    plot, target, strength, margin, short_by, zone
):
    """Ruled against in part: the Handbook has them destroy at these margins, not only above."""
    table = versus(
        seat(target), "Dentists", plots=[plot], dice=[1, strength - margin + short_by - 1]
    )
    assert (final_strength(table.play(plot)), table.zone(target)) == (strength, zone)


def test_seize_the_time_gives_tokens_but_none_to_the_illuminati_and_no_cards_or_plots():
    table = among("Bank of England", "Fraternal Orders", plots=[SEIZE, "Solidarity"])
    answer(table.do("end_turn"), 0, SEIZE).reach("turn")
    assert [table.tokens(card) for card in ("Bank of England", "Fraternal Orders", PLAIN)] == [
        1,
        1,
        0,
    ]
    assert table.hand(0) == ["Solidarity"]
    assert not (table.offered("play") or table.offered("buy"))


def test_seize_the_time_needs_the_illuminati_and_works_once_a_game():
    assert not chance_to_play(among("Texas", plots=[SEIZE], tokens=0).do("end_turn"), SEIZE, 0)
    table = answer(among("Texas", plots=[SEIZE, SEIZE], tokens=2).do("end_turn"), 0, SEIZE)
    table.reach("turn").do("end_turn").reach("turn", 1).do("end_turn")
    assert (table.tokens(PLAIN), chance_to_play(table, SEIZE, 0)) == (1, False)


def test_voodoo_economics_buys_each_group_but_the_illuminati_one_token():
    table = among("Texas*", "Japan*", plots=[VOODOO, VOODOO], tokens=2).play(VOODOO).until("sell")
    table.do("sell").do("token", "Texas").do("sell").settle()
    assert [table.tokens(card) for card in ("Texas", "Japan", PLAIN)] == [2, 2, 1]
    assert len(table.state.deck("plots", 0)) == 5 - 2
    assert not table.do("end_turn").reach("turn").offered("play", f"{VOODOO} #2")


def test_voodoo_economics_comes_just_after_the_tokens():
    table = among("Texas*", waiting=["Mossad"], plots=[VOODOO])
    assert table.offered("play", VOODOO)
    assert not table.attack("Texas", "Mossad").settle().offered("play", VOODOO)


def test_voodoo_economics_sells_ten_plots_at_most():
    masters = ("Texas", "Japan", "Russia", "Germany")
    puppets = ("NASA", "Mossad", "EFF", "MI-5", "Dentists", "Hackers", "Wargamers")
    groups = [*masters, *(f"{p} > {m}" for p, m in zip(puppets, masters * 2, strict=False))]
    table = Rivals(seat(*groups, plots=[VOODOO], plot_deck=["Hoax"] * 12), seat("Brazil"))
    table.play(VOODOO).until("sell")
    while table.asked == "sell":
        table.do("sell").until("sell", "turn")
    assert len(table.state.deck("plots", 0)) == 12 - 10
