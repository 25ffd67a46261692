"""The expansions' cards that look into a rival's hand or deck, and take from it."""

import pytest

from game.errors import BadInputError
from game.rules.inwo import goals, hands
from tests.support.cards_among_rivals import answer, chance_to_play, exposed, playable, versus
from tests.support.inwo import BLANK_TARGET, covers
from tests.support.inwo_rivals import among, seat

PLOTS = ["Infobahn", "Martyrs", "Slush Fund"]
GROUPS = ["Canada", "Democrats", "France", "Japan"]
DECK = ["Brazil", "China", "England", "Finland", "Germany", "Hawaii", "Israel"]
GOAL, ANTI = "Hail Eris!", 'The Anti"Bob"'
ROOT, FAITHFUL = "Bavarian Illuminati", "Divine Mail Order"
SHARED = {"decks": "shared"}


def spying(*groups, theirs=None, **keys):
    rival = {"plots": PLOTS, "waiting": GROUPS} | (theirs or {})
    return versus(seat("Italy", **rival), *groups, **keys)


def names(table, cards):
    return [table.state.card(card).name for card in cards]


def deck(table, number, which="plots"):
    """From the top."""
    return names(table, table.state.deck(which, number)[::-1])


def plots(table, number):
    return sorted(names(table, table.state.players[number].plots))


def sightings(table):
    return [names(table, each.cards) for each in table.state.players[0].intel]


@covers("Yacatisma", "Wandering Soothsayers", "Bar Codes", "The Space Overlord", "Psychic Pstench")
@pytest.mark.parametrize(
    ("plot", "payer"),
    [
        ("Yacatisma", FAITHFUL),
        ("Wandering Soothsayers", FAITHFUL),
        ("Bar Codes", "Hackers"),
        ("The Space Overlord", ROOT),
    ],
)
def test_a6_one_action_of_the_right_sort_pays(plot, payer):
    table = spying(f"{FAITHFUL}*", "Hackers*", "Texas*", plots=[plot])
    assert table.play(plot, rival=1).asked != "pay"
    spent = [card for card in (FAITHFUL, "Hackers", "Texas", ROOT) if not table.tokens(card)]
    assert spent == [payer]
    others = [f"{card}*" for card in (FAITHFUL, "Hackers", "Texas") if card != payer]
    assert plot not in playable(spying(*others, plots=[plot], tokens=int(payer != ROOT)))


@covers("Yacatisma")
def test_yacatisma_discards_two_hidden_plots():
    table = spying(f"{FAITHFUL}*", plots=["Yacatisma"], theirs={"exposed": [GOAL]})
    assert len(plots(table.play("Yacatisma"), 1)) == 2
    assert exposed(table, 1) == [GOAL]


@covers("The Space Overlord")
def test_the_overlord_takes_half_rounded_up_as_the_rival_picks():
    table = spying(plots=["The Space Overlord"], theirs={"plots": PLOTS[:2], "exposed": [GOAL]})
    assert table.play("The Space Overlord").floor == 1
    assert plots(table.do("pick", GOAL).do("pick", "Martyrs"), 1) == ["Infobahn"]


@covers("Wandering Soothsayers", "Martyr Meter")
def test_the_soothsayers_leave_one_plot_hidden_and_spare_the_martyr_meter():
    card = "Wandering Soothsayers"
    table = spying(f"{FAITHFUL}*", plots=[card]).play(card)
    assert table.floor == 1
    assert exposed(table.do("pick", "Martyrs"), 1) == ["Infobahn", "Slush Fund"]
    assert table.asked == "turn"
    assert card in playable(spying("Rhinestone Church*", plots=[card]))
    safe = spying(f"{FAITHFUL}*", plots=[card], theirs={"resources": ["Martyr Meter"]})
    assert card not in playable(safe)


@covers("Psychic Pstench")
@pytest.mark.parametrize(("way", "shown"), [(1, [GOAL, "Hoax", *PLOTS]), (2, ["Hoax"])])
def test_the_pstench_exposes_all_or_discards_a_goal(way, shown):
    card, theirs = "Psychic Pstench", {"exposed": [GOAL, "Hoax"]}
    table = spying("Connie Dobbs*", f"{FAITHFUL}*", plots=[card], theirs=theirs).play(card, way=way)
    assert (exposed(table.settle(), 1), table.tokens("Connie Dobbs")) == (shown, 0)
    assert card not in playable(spying(f"{FAITHFUL}*", plots=[card], theirs=theirs))


@covers("Bar Codes")
def test_bar_codes_show_ten_cards_of_a_group_deck_and_keep_its_order():
    cards = [*DECK, *GROUPS, "Russia"]
    table = spying("Hackers*", plots=["Bar Codes"], theirs={"group_deck": cards})
    (seen,) = sightings(table.play("Bar Codes", rival=1))
    assert (len(seen), set(seen) < set(cards), deck(table, 1, "groups")) == (10, True, cards)


@covers("Spy Satellite")
@pytest.mark.parametrize(
    ("way", "seen", "groups", "shown"), [(1, 3, 0, 0), (2, 0, 3, 0), (3, 0, 0, 1)]
)
def test_the_satellite_sees_or_shows_three_group_cards_or_exposes_a_plot(way, seen, groups, shown):
    table = spying(resources=["Spy Satellite*"]).play("Spy Satellite", way=way)
    face_up = set(exposed(table, 1))
    assert sum(len(set(each) & set(GROUPS)) for each in sightings(table)) == seen
    assert (len(face_up & set(GROUPS)), len(face_up & set(PLOTS))) == (groups, shown)
    assert (table.tokens("Spy Satellite"), table.tokens(ROOT)) == (0, 1)
    assert "Spy Satellite" not in playable(table)


def wearing_specs(group):
    specs = {"name": "X-Ray Specs", "link": group}
    return spying(
        f"{group}*", resources=[specs], theirs={"group_deck": DECK, "plot_deck": PLOTS * 2}
    )


@covers("X-Ray Specs")
@pytest.mark.parametrize(
    ("way", "seen"), [(1, [DECK[:3]]), (2, [DECK[:6]]), (3, [DECK[:3], PLOTS])]
)
def test_x_ray_specs_see_the_top_of_any_deck(way, seen):
    table = wearing_specs("Evil Geniuses for a Better Tomorrow").play("X-Ray Specs", way=way)
    for top in ("group_top 1", "top 1")[: len(seen)]:
        table.do("option", option=top)
    assert (sightings(table), table.asked, table.tokens(ROOT)) == (seen, "turn", 1)
    assert "X-Ray Specs" not in playable(table)


@covers("X-Ray Specs")
def test_x_ray_specs_need_science_and_do_more_only_for_the_weird():
    table = wearing_specs("MWOWM")
    assert ["X-Ray Specs" in playable(table, way) for way in (1, 2, 3)] == [True, False, False]
    with pytest.raises(BadInputError, match="cannot be linked"):
        wearing_specs("Texas")


@covers("The Prescriptures")
@pytest.mark.parametrize("price", [1, 2])
@pytest.mark.parametrize(("way", "seen"), [(1, [[BLANK_TARGET] * 3, DECK[:3]]), (2, [PLOTS])])
def test_the_prescriptures_see_two_decks_or_a_hand_once_a_turn(way, seen, price):
    card, people = "The Prescriptures", ("Bjorne", "Gordo Remora")
    groups = [f"{each}*" for each in (*people, "Texas")]
    table = spying(*groups, resources=[card], theirs={"group_deck": DECK})
    table.play(card, way=way, price=price)
    for top in ("group_top", "group_top 1") if way == 1 else ():
        table.do("option", option=top)
    assert sightings(table) == seen
    left = [table.tokens(each) for each in (ROOT, *people, "Texas")]
    assert left == ([0, 1, 1, 1] if price == 1 else [1, 0, 0, 1])
    assert card not in playable(table)
    assert card not in playable(spying("Texas*", resources=[card], tokens=0))


@covers("Go Fish")
def test_go_fish_takes_every_copy_and_burns_two_plots_for_each():
    theirs = {"plots": ["Hoax", "Hoax", "Martyrs"]}
    table = spying(plots=["Go Fish", "Go Fish"], theirs=theirs).play("Go Fish")
    table.until("name_plot").do("pick", option="Hoax")
    assert (plots(table, 0), exposed(table, 0)) == (["Go Fish", "Hoax", "Hoax"], [])
    assert (len(deck(table, 1)), sightings(table)) == (1, [["Hoax", "Hoax", "Martyrs"]])
    assert "Go Fish" not in playable(table.settle())


@covers("Go Fish")
def test_go_fish_for_nothing_exposes_your_plots():
    table = spying(plots=["Go Fish", "Hoax"]).play("Go Fish")
    table.until("name_plot").do("pick", option="Hoax")
    assert (exposed(table, 0), plots(table, 1), len(deck(table, 1))) == (["Hoax"], PLOTS, 5)


@covers("Arms Dealers")
def test_arms_dealers_swap_plots_one_for_one():
    table = spying("Arms Dealers*", exposed=["Hoax"], theirs={"exposed": [GOAL, "Stock Split"]})
    table.play("Arms Dealers").do("pick", GOAL)
    assert (plots(table, 0), exposed(table, 0)) == ([GOAL], [])
    assert exposed(table, 1) == ["Hoax", "Stock Split"]
    assert (table.asked, table.tokens("Arms Dealers"), table.tokens(ROOT)) == ("turn", 0, 1)


@covers("League for Obvious Decency")
def test_the_league_puts_up_to_two_exposed_plots_on_their_decks():
    card = "League for Obvious Decency"
    table = spying(f"{card}*", exposed=["Hoax"], theirs={"exposed": [GOAL, "Stock Split"]})
    assert table.play(card).offered("done")
    table.do("pick", GOAL).do("pick", "Hoax")
    assert (deck(table, 0)[0], deck(table, 1)[0], table.asked) == ("Hoax", GOAL, "turn")
    assert card not in playable(table)
    assert card not in playable(spying(f"{card}*"))


@covers("Smite Them All!")
def test_smite_buries_one_card_of_each_rival_and_two_that_you_must_hold():
    card = "Smite Them All!"
    table = spying(plots=[card], waiting=DECK[:3]).play(card)
    assert table.floor == 1
    table.do("pick", "France").do("pick", "China").do("pick", "Brazil")
    assert (deck(table, 1, "groups")[-1], table.hand(0)) == ("France", ["England"])
    assert deck(table, 0, "groups")[-2:] == ["China", "Brazil"]
    assert card not in playable(spying(plots=[card], waiting=DECK[:1]))


@covers("Smite Them All!")
def test_a7_smite_picks_from_the_uncontrolled_area():
    card = "Smite Them All!"
    table = among(plots=[card], uncontrolled=DECK[:6], options=SHARED).play(card)
    for number, pick in zip((1, 2, 0, 0), DECK, strict=False):
        assert table.floor == number
        table.do("pick", pick)
    assert (deck(table, 0, "groups")[-4:], table.asked) == (DECK[:4], "turn")


@covers("Sacred Jests")
@pytest.mark.parametrize("plays", [True, False])
def test_sacred_jests_have_a_plot_played_or_discarded(plays):
    scam = "Savings & Loan Scam"
    table = spying(plots=["Sacred Jests"], theirs={"plots": [scam]}).play("Sacred Jests")
    assert (table.asked, table.floor) == ("use_or_lose", 1)
    table.play(scam) if plays else table.do("discard", scam)
    assert (table.asked, plots(table, 1)) == ("draw" if plays else "turn", [])


@covers("Sacred Jests", ANTI)
@pytest.mark.parametrize(("goal", "tokens"), [(GOAL, 0), (ANTI, 1)])
def test_sacred_jests_expose_a_goal(goal, tokens):
    table = spying(plots=["Sacred Jests"], theirs={"plots": [goal], "tokens": 0})
    root = table.play("Sacred Jests").state.players[1].illuminati
    assert (exposed(table, 1), table.state.tokens.get(root, 0)) == ([goal], tokens)


@covers(ANTI)
def test_the_anti_bob_once_exposed_can_be_neither_hidden_nor_taken():
    foiler = seat("Big Media*", plots=["Foiled!"])
    table = versus(foiler, plots=[ANTI]).do("handle", ANTI).do("expose", ANTI)
    assert (table.tokens(ROOT), hands.is_flaunted(table.state, ANTI)) == (2, True)
    assert not table.do("handle", ANTI).offered("bury", ANTI, option="0")
    assert not chance_to_play(table.until("turn").do("end_turn"), "Foiled!", 1)


@covers(ANTI)
@pytest.mark.parametrize(("kills", "held", "met"), [(2, 6, True), (1, 6, False), (3, 5, False)])
def test_the_anti_bob_needs_six_groups_and_two_kills(kills, held, met):
    flock = [FAITHFUL, "The Hour of Slack", "Saucer Landing Strip", "The Sacred Home Page"]
    flock += ["Connie Dobbs > Saucer Landing Strip", "Dobbstown > The Hour of Slack"]
    dead = ["Flat Earthers", "Trekkies", "Comic Books"][:kills]
    table = versus(seat(), *flock[:held], plots=[ANTI], kills=dead)
    assert (
        0 in table.do("end_turn").until("claim", "allowance").decision.seats
        and table.asked == "claim"
    ) is met


@covers("Copy Shops")
def test_copy_shops_play_a_copy_and_leave_the_original():
    scam = "Savings & Loan Scam"
    table = spying("Copy Shops*", plots=["Hoax"], theirs={"exposed": [scam]}).play("Copy Shops")
    assert (table.tokens("Copy Shops"), plots(table, 0)) == (0, [])
    table.game.apply(table.decision.choices[1])
    assert (table.pass_idle_windows().asked, table.floor, table.tokens(ROOT)) == ("draw", 0, 0)
    assert exposed(table.until("turn"), 1) == [scam]


@covers("Go, Lemmings, Go!")
@pytest.mark.parametrize(("price", "hand", "left"), [(1, 3, 1), (2, 1, 3)])
def test_lemmings_double_the_discards_from_the_same_place(price, hand, left):
    """Two off the deck become four. After three from hand, the deck makes up what it lacks."""
    cancel = "Secrets Man Was Not Meant To Know" if price == 1 else "Tape Runs Out..."
    held = [cancel, *PLOTS, *(["Hoax"] if price == 2 else [])]
    table = spying(plots=["Go Fish", "Go, Lemmings, Go!"], theirs={"plots": held}).play("Go Fish")
    answer(answer(table, 1, cancel, price=2), 0, "Go, Lemmings, Go!").settle()
    assert (len(plots(table, 1)), len(deck(table, 1))) == (hand if price == 1 else 0, left)


@covers("Go, Lemmings, Go!")
def test_lemmings_take_two_more_for_one():
    rival = seat(plots=["Go, Lemmings, Go!"])
    table = versus(rival, plots=["X-Day", "Hoax"]).play("X-Day")
    assert len(deck(answer(table, 1, "Go, Lemmings, Go!").until("draw"), 0)) == 3


@covers("Tape Runs Out...")
@pytest.mark.parametrize(("price", "tokens", "left"), [(1, 0, 4), (2, 1, 1)])
def test_the_tape_cancels_a_plot_for_a_token_or_three_plots(price, tokens, left):
    card = "Tape Runs Out..."
    table = versus(seat("Texas*", plots=[card, *PLOTS, "Infobahn"]), plots=["Go Fish"])
    assert answer(table.play("Go Fish"), 1, card, price=price, pay=PLOTS).asked != "pay"
    table.settle()
    root = table.state.players[1].illuminati
    assert (table.state.tokens.get(root, 0), len(plots(table, 1))) == (tokens, left)
    assert (table.last("play_cancelled")["card"], table.tokens("Texas")) == ("Go Fish", 1)


@covers("This Was Only A Test")
def test_a_disaster_that_was_only_a_test_goes_back_until_its_players_next_turn_is_over():
    card = "This Was Only A Test"
    table = versus(seat("Hawaii", plots=[card]), "Texas", plots=["Tornado"]).play(
        "Tornado", "Hawaii"
    )
    answer(table, 1, card).settle()
    assert (table.state.attack, exposed(table, 0)) == (None, ["Tornado"])
    assert "Tornado" not in playable(table)
    assert "Tornado" not in playable(table.do("end_turn").reach("turn", 0))
    assert "Tornado" in playable(table.do("end_turn").reach("turn", 0))


@covers("Tape Runs Out...")
def test_only_an_illuminati_token_pays_for_the_tape():
    rival = seat("Texas*", plots=["Tape Runs Out..."], tokens=0)
    assert not chance_to_play(
        versus(rival, plots=["Go Fish"]).play("Go Fish"), "Tape Runs Out...", 1
    )


@covers("Copy Shops")
def test_a_copy_can_answer_a_plot_and_cannot_be_salvaged():
    rival = seat("Copy Shops*", plots=["Hat Trick", "Martyrs"])
    table = versus(rival, plots=["Miraculous Manifestation"], exposed=["Tape Runs Out..."])
    answer(table.play("Miraculous Manifestation"), 1, "Copy Shops", pay="Martyrs")
    table.game.apply(table.until("use_copy").decision.choices[1])
    assert not chance_to_play(table, "Hat Trick", 1)
    assert table.last("play_cancelled")["card"] == "Miraculous Manifestation"
    assert exposed(table, 0) == ["Tape Runs Out..."]


@covers(ANTI)
def test_the_anti_bob_counts_no_group_of_your_own_as_a_kill():
    def victims(target):
        rival = seat("Texas", "Italy > Texas", "Punk Rockers > Italy")
        table = versus(rival, "Comic Books", plots=[ANTI], dice=[1, 1])
        state = table.attack(ROOT, target, "destroy").settle().state
        counts = (count for goal in goals.standing(state, 0) for count in goal.counts)
        return [count.have for count in counts if count.what == "victims"]

    assert (victims("Punk Rockers"), victims("Comic Books")) == ([1], [0])


def copying_a_goal(basic_goal):
    """Three cards, of which Hail Eris! counts the Hackers twice."""
    options, theirs = {"basic_goal": basic_goal}, {"exposed": [GOAL]}
    return spying("Copy Shops*", "Hackers", plots=["Hoax"], theirs=theirs, options=options)


def test_copy_shops_copy_a_goal_only_if_it_wins():
    assert "Copy Shops" not in playable(copying_a_goal(5))
    table = copying_a_goal(4).play("Copy Shops").settle().do("end_turn")
    assert table.until("claim").do("claim").until().state.outcome.winners == (0,)


def test_a_copied_goal_is_gone_in_the_next_turn():
    table = copying_a_goal(4).play("Copy Shops").settle().do("end_turn")
    table.until("claim").do("done").reach("turn", 1)
    assert (table.state.table, goals.has_won(table.state, 0)) == ({}, False)


def test_go_fish_offers_the_same_names_whatever_a_rival_holds():
    def names_offered(held):
        table = spying(plots=["Go Fish"], theirs={"plots": [held]}).play("Go Fish")
        return table.until("name_plot").decision.choices

    assert names_offered("Hoax") == names_offered("Martyrs")


def test_arms_dealers_do_not_shield_their_own_player_from_go_fish():
    theirs = {"exposed": ["Stock Split"], "plots": ["Go Fish"]}
    table = spying("Arms Dealers*", plots=["Hoax"], theirs=theirs).play("Arms Dealers")
    table.do("pick", "Stock Split").settle().do("end_turn")
    assert chance_to_play(table, "Go Fish", 1)


@covers("Supersonic Cave Horrors")
def test_the_cave_horrors_draw_for_a_kill_in_an_instant_attack():
    horrors, rival = "Supersonic Cave Horrors", seat("Italy", "Mossad > Italy", "Dentists > Mossad")
    table = versus(rival, f"{horrors}*", plots=["Special Delivery"], dice=[1, 1])
    table.attack(horrors, "Dentists", "destroy").play("Special Delivery").settle()
    assert (table.owner("Dentists"), len(plots(table, 0))) == (-1, 1)
