"""Cards that look into a rival's hand or deck, and take from it."""

import pytest

from game.rules.inwo import playable
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window
from tests.support.cards_among_rivals import answer, chance_to_play, exposed, versus
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, covers
from tests.support.inwo_rivals import Rivals, among, seat

PLOTS = ["Infobahn", "Martyrs", "Slush Fund"]
GROUPS = ["Canada", "Democrats", "France"]
GOAL = "Hail Eris!"


def spying(*groups, **keys):
    return versus(seat("Italy", plots=PLOTS, waiting=GROUPS), *groups, **keys)


def deck_size(table, number, deck="plots"):
    return len(table.state.deck(deck, number))


@covers("Agent in Place")
def test_agent_in_place_sees_the_hidden_plots_and_discards_one():
    table = spying("Texas*", plots=["Agent in Place"]).play("Agent in Place", pay="Texas")
    assert table.seen_by(0) == PLOTS
    assert table.do("pick", "Martyrs").zone("Martyrs") == "discards"


@covers("The Auditor from Hell")
@pytest.mark.parametrize(
    ("choice", "taken", "shown"),
    [(("pick", "Martyrs"), ["Martyrs"], []), (("expose_all",), [], PLOTS)],
)
def test_the_auditor_takes_one_or_exposes_all(choice, taken, shown):
    table = spying("Hackers*", plots=["The Auditor from Hell"]).play("The Auditor from Hell")
    assert table.seen_by(0) == PLOTS
    assert (table.do(*choice).hand(0), exposed(table, 1)) == (taken, shown)


@covers("Logic Bomb")
def test_logic_bomb_may_take_one_exposed():
    table = spying("Texas*", plots=["Logic Bomb"]).play("Logic Bomb", pay="Texas")
    assert table.seen_by(0) == PLOTS
    assert table.offered("done")
    assert exposed(table.do("pick", "Martyrs"), 0) == ["Martyrs"]


@covers("George the Janitor")
@pytest.mark.parametrize(("part", "shown"), [("one", PLOTS[:1]), ("rest", PLOTS[1:])])
def test_george_exposes_the_plot_set_apart_or_all_the_rest(part, shown):
    table = spying("Texas", plots=["George the Janitor"]).play("George the Janitor")
    assert table.floor == 1
    assert exposed(table.do("pick", PLOTS[0]).do("option", option=part), 1) == shown


@covers("Mutual Betrayal")
def test_mutual_betrayal_exposes_as_many_of_your_own():
    table = spying("Texas", plots=["Mutual Betrayal", "Stock Split"]).play("Mutual Betrayal")
    assert table.seen_by(0) == PLOTS
    table.do("pick", "Martyrs")
    assert (exposed(table, 0), exposed(table, 1)) == (["Stock Split"], ["Martyrs"])
    assert table.asked == "turn"


@covers("Cattle Mutilators", "The Eternal Comandante")
def test_cattle_mutilators_expose_all_but_a_sheltered_plot():
    own = seat("The Eternal Comandante", plots=PLOTS)
    table = Rivals(own, seat("Cattle Mutilators*")).play("The Eternal Comandante", "Martyrs")
    answer(table.do("end_turn"), 1, "Cattle Mutilators")
    assert exposed(table, 0) == ["Infobahn", "Slush Fund"]


def test_the_comandante_shelters_another_plot_only_once_the_last_is_gone():
    card = "The Eternal Comandante"
    table = Rivals(seat(card, plots=PLOTS), seat("Italy")).play(card, "Martyrs")
    table.do("end_turn").reach("turn").do("end_turn").reach("turn")
    assert (table.state.turn.seat, table.offered("play", card)) == (0, False)
    assert table.do("handle", "Martyrs").do("discard", "Martyrs").offered("play", card)


@covers()
@pytest.mark.parametrize(("card", "held"), [("Phone Company", PLOTS), ("Post Office", GROUPS)])
def test_two_cards_are_seen_for_free_or_shown_for_an_action(card, held):
    table = spying(f"{card}*").play(card, way=1)
    assert len(set(table.seen_by(0)) & set(held)) == 2
    assert (table.tokens(card), exposed(table, 1)) == (1, [])
    assert not table.offered("play", card, option=1)
    assert len(set(exposed(table.play(card, way=2), 1)) & set(held)) == 2


@covers("Feminists")
@pytest.mark.parametrize(("group", "taken"), [("Canada", ["Canada"]), ("Texas", [])])
def test_feminists_take_the_card_that_they_see_if_it_is_liberal(group, taken):
    table = versus(seat("Italy", waiting=[group]), "Feminists*").play("Feminists")
    assert (table.seen_by(0), table.hand(0)) == ([group], taken)


def test_a_group_that_is_attacked_from_hand_cannot_be_stolen_from_it():
    table = versus(seat("Feminists*"), "Texas*", waiting=["Canada"]).attack("Texas", "Canada")
    assert not chance_to_play(table, "Feminists", 1)


def test_a_seat_can_tell_from_its_own_view_that_a_rival_holds_group_cards():
    offers = playable.offers(Survey(spying("Post Office").state.view(0)), Window("main", 0))
    assert [choice.card for choice in offers] == ["Post Office"]


@covers("Let's You and Him Fight")
def test_lets_you_and_him_fight_discards_one_of_two_group_cards():
    table = spying("Texas", plots=["Let's You and Him Fight"]).play("Let's You and Him Fight")
    spared, lost = table.seen_by(0)
    assert table.do("pick", lost).zone(lost) == "discards"
    assert spared in table.hand(1)


@covers()
@pytest.mark.parametrize(
    ("card", "within_reach", "zone"),
    [
        ("Templars", [GOAL, "Martyrs", "Infobahn"], "discards"),
        ("Psychiatrists", ["Martyrs", "Infobahn"], "discards"),
        ("Wargamers", [GOAL, "Martyrs", "Infobahn"], "deck"),
    ],
)
def test_n8_5_a_group_removes_an_exposed_plot(card, within_reach, zone):
    rival = seat("Italy", plots=["Slush Fund"], exposed=[GOAL, "Martyrs", "Infobahn"])
    table = versus(rival, f"{card}*").play(card)
    assert {choice.card for choice in table.decision.choices} == set(within_reach)
    assert table.do("pick", "Martyrs").zone("Martyrs") == zone
    assert "Martyrs" not in table.hand(1)
    assert (table.state.deck("plots", 1)[0] == "Martyrs") == (zone == "deck")


@covers()
@pytest.mark.parametrize(
    ("card", "gained"), [("Foiled!", []), ("Nice Idea. It's Mine Now.", [GOAL])]
)
def test_an_exposed_goal_is_discarded_or_taken(card, gained):
    table = versus(seat("Italy", exposed=[GOAL, "Martyrs"]), "Big Media*", plots=[card]).play(card)
    assert (exposed(table, 0), table.hand(1)) == (gained, ["Martyrs"])


@covers("Fast Food Chains")
def test_fast_food_chains_hide_two_plots():
    table = among("Fast Food Chains", exposed=PLOTS).play("Fast Food Chains")
    assert exposed(table.do("pick", PLOTS[0]).do("pick", PLOTS[1]), 0) == PLOTS[2:]


@covers("MI-5")
def test_mi_5_hides_all_your_plots():
    assert exposed(among("MI-5*", exposed=PLOTS).play("MI-5"), 0) == []


@covers("MI-5")
def test_mi_5_stops_an_attempt_to_expose():
    table = versus(seat("MI-5*", plots=PLOTS), "Cattle Mutilators*").play("Cattle Mutilators")
    assert exposed(answer(table, 1, "MI-5").settle(), 1) == []


@covers("Double-Cross")
def test_double_cross_stops_a_plot_that_would_look_at_your_hand_only():
    def spied_on(victim):
        rivals = [seat("Italy", plots=["Double-Cross"]), seat("France", plots=PLOTS)]
        return among("Texas", plots=["Logic Bomb"], rivals=rivals).play("Logic Bomb", rival=victim)

    assert answer(spied_on(1), 1, "Double-Cross").last("play_cancelled")["card"] == "Logic Bomb"
    assert not chance_to_play(spied_on(2), "Double-Cross", 1)


@covers("The Great Pyramid")
def test_the_great_pyramid_sees_only_the_first_plot_of_a_turn():
    own = seat("Bank of England*", plot_deck=PLOTS)
    table = Rivals(own, seat("The Great Pyramid")).play("Bank of England")
    table.do("draw").do("draw")
    assert (table.seen_by(1), len(table.state.players[1].intel)) == (PLOTS[:1], 1)


@covers("The Internet Worm")
def test_the_internet_worm_discards_three_top_plots():
    table = among("Texas", plots=["The Internet Worm"]).play("The Internet Worm", rival=2)
    assert [deck_size(table, number) for number in range(3)] == [5, 5, 2]


@covers("Society for Creative Anarchism")
def test_creative_anarchists_discard_a_top_group_card():
    table = among("Society for Creative Anarchism*").play("Society for Creative Anarchism", rival=1)
    assert [deck_size(table, number, "groups") for number in range(3)] == [5, 4, 5]


@covers("I.R.S.", "Lawyers")
def test_the_irs_takes_a_top_plot_but_not_from_the_lawyers():
    table = (
        versus(seat("Lawyers"), "I.R.S.", start="turn").reach("allowance").play("I.R.S.", rival=1)
    )
    assert [deck_size(table, number) for number in range(3)] == [5, 5, 4]
    assert (table.hand(0), table.offered("play", "I.R.S.")) == ([BLANK_PLOT], False)


@covers("Tax Reform")
def test_tax_reform_lets_the_irs_take_from_every_deck():
    table = among("I.R.S.", orders=["Tax Reform"], start="turn").reach("allowance")
    table.play("I.R.S.", rival=1).do("done").do("draw")
    assert [deck_size(table, number) for number in range(3)] == [4, 4, 4]


@covers("An Offer You Can't Refuse")
def test_an_offer_draws_two_plots_of_rivals_instead_of_any_group():
    card = "An Offer You Can't Refuse"
    table = among("Texas", plots=[card], start="turn").reach("allowance").play(card, rival=1)
    table.do("rival", option=2)
    assert [deck_size(table, number) for number in range(3)] == [5, 4, 4]
    assert table.hand(0) == [BLANK_PLOT] * 2
    assert not table.reach("turn").offered("buy_group")
    assert BLANK_TARGET not in table.hand(0)


@covers("Las Vegas")
@pytest.mark.parametrize(("dice", "hands"), [([3, 4], [2, 0]), ([3, 3], [0, 2])])
def test_las_vegas_wins_its_stake_on_seven_or_more(dice, hands):
    table = among("Las Vegas*", dice=dice).play("Las Vegas", rival=1, option=2).settle()
    assert [len(table.hand(number)) for number in (0, 1)] == hands


@covers("Embezzlement")
def test_embezzlement_takes_the_plot_that_a_rival_draws():
    own = seat("Texas", plot_deck=PLOTS)
    table = Rivals(own, seat("Italy", plots=["Embezzlement", "Hoax"])).do("buy")
    answer(table, 1, "Embezzlement").settle()
    assert (table.hand(0), table.hand(1)) == ([], PLOTS[:1])


@covers("Liquor Companies")
def test_liquor_companies_deny_one_draw():
    table = versus(seat("Liquor Companies*"), "Texas").do("buy")
    assert answer(table, 1, "Liquor Companies").settle().hand(0) == []


@covers("Stealing the Plans")
def test_stealing_the_plans_takes_a_discarded_plot():
    table = versus(seat("Italy", plots=["Stealing the Plans"]), "Texas", plots=["Martyrs"])
    table.do("handle", "Martyrs").do("discard", "Martyrs")
    assert answer(table, 1, "Stealing the Plans").hand(1) == ["Martyrs"]


@covers("18 1/2-Minute Gap")
@pytest.mark.parametrize(("plot", "pick"), [("Commitment", "Texas"), ("Earthquake", "Italy")])
def test_the_gap_cancels_a_plot_and_takes_it(plot, pick):
    table = versus(seat("Italy", plots=["18 1/2-Minute Gap"]), "Texas", plots=[plot]).play(
        plot, pick
    )
    answer(table, 1, "18 1/2-Minute Gap").settle()
    assert (table.hand(1), table.resistance("Texas"), table.named("attack_resolved")) == (
        [plot],
        6,
        [],
    )


@covers("Time Warp")
def test_time_warp_gives_the_rival_a_reroll_and_a_group_card():
    table = versus(
        seat("Italy", plots=["Time Warp"]), "Texas*", waiting=["Mossad"], dice=[1, 1, 6, 6]
    )
    answer(table.attack("Texas", "Mossad"), 1, "Time Warp").do("draw").settle()
    assert table.hand(0) == ["Mossad", BLANK_TARGET]


def robbed(kind):
    rival = seat("Italy", "Hackers > Italy", resources=["Soulburner"], tokens=0)
    table = versus(rival, "Democrats*", "Japan*", plots=PLOTS, dice=[1, 1])
    return table.attack("Bavarian Illuminati", "Hackers", kind, aid=["Democrats", "Japan"])


@covers("Soulburner")
@pytest.mark.parametrize(("kind", "taken"), [("control", 1), ("destroy", 2)])
def test_soulburner_takes_the_robbers_top_plots(kind, taken):
    table = robbed(kind).reach("revenge", 1).do("option", option="steal")
    assert (deck_size(table, 0), table.hand(1)) == (5 - taken, [BLANK_PLOT] * taken)


def test_soulburner_exposes_a_destroyers_plots_and_discards_one():
    table = (
        robbed("destroy").reach("revenge", 1).do("option", option="expose").do("pick", "Martyrs")
    )
    assert table.hand(0) == exposed(table, 0) == ["Infobahn", "Slush Fund"]


def test_soulburner_finds_the_destroyer_whoever_has_played_since():
    victim = seat("Italy", "Hackers > Italy", resources=["Soulburner"])
    table = among(
        "Democrats*", rivals=[victim, seat("Druids*", plots=["And STAY Dead!"])], dice=[1, 1]
    )
    table.attack("Bavarian Illuminati", "Hackers", "destroy", aid=["Democrats"])
    answer(table, 2, "And STAY Dead!").reach("revenge", 1).do("option", option="steal")
    assert (deck_size(table, 0), deck_size(table, 2)) == (3, 5)


@covers("Eliza")
def test_eliza_exposes_your_plots_as_she_crashes():
    keys = {"resources": ["Eliza > Japan"], "plots": PLOTS, "waiting": ["Canada"], "dice": [6, 6]}
    table = among("Japan*", **keys).attack("Japan", "Canada").settle()
    assert set(PLOTS) <= set(exposed(table, 0))
