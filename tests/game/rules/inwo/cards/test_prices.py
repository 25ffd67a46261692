"""What a play costs: the least that pays for it, all of which is spent, and what falls short."""

import pytest

from tests.support import openings
from tests.support.cards_among_rivals import answer, chance_to_play
from tests.support.inwo import BLANK_PLOT, covers
from tests.support.inwo_rivals import Rivals, seat
from tests.support.openings import NETWORK, holder, holding, own_turn, rival_plays

# A purse lists the cards that hold a token. These have no trait that a price asks for.
ROOT, STRONG, RESOURCE = "Bavarian Illuminati", "Democrats", "Bigfoot"
POWER_2, POWER_3, POWER_4, POWER_5 = "Feminists", "NATO", "Lawyers", "Republicans"
MEDIA_1, MEDIA_2, MEDIA_3, MEDIA_4 = "Comic Books", "Pollsters", "Empty Vee", "Big Media"
MAGIC_2, MAGIC_3 = "Druids", "Stonehenge"
COMPUTER_1, COMPUTER_2, COMPUTER_3 = "Wargamers", "EFF", "Hackers"
SECRET, BANK = "Subliminals", "Offshore Banks"

DISASTER = rival_plays("Tornado", "Hawaii")
FUN = "Are We Having Fun Yet?"


def spent_on(card, way, opening, purse):
    """The cards of the purse whose tokens the play takes, or None if it is never offered."""
    table = opening(holder(card, purse))
    if not chance_to_play(table, card, 0, way):
        return None
    table.events.clear()
    table.do("play", card, option=way)
    while table.state.draft:
        table.first()
    spent = {each["source"] for each in table.named("token_moved") if each["reason"] == "spent"}
    return spent & set(purse)


def assert_price(card, way, opening, enough, too_little):
    assert [spent_on(card, way, opening, purse) for purse in enough] == [*map(set, enough)]
    assert [spent_on(card, way, opening, purse) for purse in too_little] == [None] * len(too_little)


@covers()
@pytest.mark.parametrize(
    ("card", "way", "opening"),
    [
        ("Airport Flower Cult", 1, openings.privileged_attack),
        ("Cattle Mutilators", 1, own_turn),
        ("Dinosaur Park", 1, DISASTER),
        ("Earthquake Projector", 2, DISASTER),
        ("Feminists", 1, own_turn),
        ("The Frog God", 1, openings.privileged_attack),
        ("Israel", 1, openings.privileged_attack),
        ("Las Vegas", 1, own_turn),
        ("Liquor Companies", 1, openings.rival_draws),
        ("Loch Ness Monster", 3, DISASTER),
        ("MI-5", 1, holding(exposed=["Hoax"])),
        ("MI-5", 2, rival_plays("George the Janitor", rival=0, pay="Italy", held=["Martyrs"])),
        ("Phone Company", 2, own_turn),
        ("Phone Phreaks", 2, holding(theirs=["France"])),
        ("Post Office", 2, own_turn),
        ("Psychiatrists", 1, own_turn),
        ("Pulpit Lobby", 1, openings.privileged_attack),
        ("Society for Creative Anarchism", 1, own_turn),
        ("Templars", 1, own_turn),
        ("Wargamers", 1, own_turn),
        ("Weather Satellite", 4, DISASTER),
    ],
)
def test_an_action_costs_the_cards_own_token(card, way, opening):
    assert_price(card, way, opening, [[card]], [[ROOT, STRONG]])
    assert spent_on(card, way, opening, [ROOT, card]) == {card}


@covers()
@pytest.mark.parametrize(
    ("card", "way", "opening"),
    [
        ("18 1/2-Minute Gap", 1, rival_plays("Commitment", "Italy")),
        ("Bribery", 1, openings.rival_rolls),
        ("Full Moon", 1, holding("Libertarians")),
        ("Hidden Influence", 1, holding("Dentists")),
        ("Let's You and Him Fight", 1, own_turn),
        ("Murphy's Law", 1, openings.rival_rolls),
        ("Nice Idea. It's Mine Now.", 1, own_turn),
        ("Purge", 2, openings.infiltrated),
        ("Reach Out...", 1, own_turn),
        ("Reorganization", 1, holding("Texas", "Dentists")),
        ("Secrets Man Was Not Meant To Know", 1, rival_plays("Commitment", "Italy", deck=[])),
        ("Seize the Time!", 1, openings.rivals_turn_starts),
        ("Upheaval!", 1, holding("Dentists")),
        ("Upheaval!", 1, holding("Dentists", options={"weak_stoppers": True})),
        ("Voodoo Economics", 1, holding("Dentists")),
    ],
)
def test_only_the_illuminati_can_pay(card, way, opening):
    assert_price(card, way, opening, [[ROOT]], [[STRONG]])


@covers()
@pytest.mark.parametrize(
    ("card", "opening"),
    [
        ("Botched Contact", openings.rivals_takeover),
        ("George the Janitor", own_turn),
        ("Mutual Betrayal", holding(plots=["Martyrs"])),
        ("Savings & Loan Scam", own_turn),
    ],
)
def test_any_action_is_that_of_a_group_or_the_illuminati(card, opening):
    assert_price(card, 1, opening, [[ROOT], ["Dentists"]], [[RESOURCE]])


@covers()
@pytest.mark.parametrize(
    ("card", "opening", "strong_enough", "too_weak"),
    [
        ("Agent in Place", own_turn, POWER_4, POWER_3),
        ("Hat Trick", openings.own_plot_is_spent, POWER_3, POWER_2),
        ("Logic Bomb", own_turn, STRONG, POWER_5),
        ("Mothers' March", openings.rival_rolls, POWER_3, POWER_2),
        ("Stealing the Plans", openings.rival_discards, POWER_3, POWER_2),
    ],
)
def test_one_group_must_have_the_power_by_itself(card, opening, strong_enough, too_weak):
    assert_price(card, 1, opening, [[ROOT], [strong_enough]], [[too_weak, "Dentists"]])


@covers()
@pytest.mark.parametrize(
    ("card", "way", "opening", "payers", "others"),
    [
        ("And STAY Dead!", 1, openings.rival_rolls, [MAGIC_2], [ROOT, STRONG]),
        ("The Auditor from Hell", 1, own_turn, [NETWORK, COMPUTER_1, BANK], [ROOT, STRONG]),
        ("Computer Security", 1, openings.computer_is_aimed_at, [NETWORK, COMPUTER_1], [ROOT]),
        (
            "Computer Security",
            2,
            rival_plays("Logic Bomb", rival=0, held=["Martyrs"]),
            [NETWORK, COMPUTER_1],
            [ROOT],
        ),
        ("Counterspell", 1, openings.rival_uses_magic, [ROOT, MAGIC_2], [STRONG]),
        ("Cover-Up", 1, openings.secret_group_falls, [ROOT, SECRET], [STRONG]),
        ("Foiled!", 1, own_turn, [MEDIA_1], [ROOT, STRONG]),
        ("Hex", 1, own_turn, [ROOT, MAGIC_3], [MAGIC_2, STRONG]),
        ("Privileged Attack", 1, openings.own_attack, [ROOT, SECRET], [STRONG]),
        ("Revolution!", 1, openings.own_attack, [ROOT, "Dentists"], [RESOURCE]),
        ("Scandal", 1, own_turn, ["Glossy Magazines"], [ROOT, STRONG, "Underground Newspapers"]),
        (
            "Senate Investigating Committee",
            1,
            openings.rivals_turn_starts,
            ["Federal Reserve"],
            [ROOT, STRONG, "Russia"],
        ),
        ("Unlucky 13", 1, openings.rivals_turn_starts, [MAGIC_2], [ROOT, STRONG]),
    ],
)
def test_one_action_of_the_sort_that_the_card_names(card, way, opening, payers, others):
    assert_price(card, way, opening, [[payer] for payer in payers], [others])


@covers()
@pytest.mark.parametrize(
    "card", ["Dictatorship", "Let's Get Organized", "Let's Get REALLY Organized"]
)
def test_the_group_or_its_master_pays(card):
    assert_price(card, 1, holding("Brazil"), [["Brazil"], [ROOT]], [["Texas"]])


@covers("Angst")
def test_angst_takes_the_illuminati_and_one_that_it_names():
    assert_price("Angst", 1, own_turn, [[ROOT, "Intellectuals"]], [[STRONG, "Intellectuals"]])


@covers()
@pytest.mark.parametrize(
    ("card", "way", "opening", "enough", "one_short"),
    [
        (
            "Counter-Revolution",
            1,
            holding(kills=["Brazil"], waiting=["Brazil"]),
            ["Texas", "Russia"],
            ["Texas", "France"],
        ),
        ("Dead Air", 1, openings.media_attack, [MEDIA_2, MEDIA_3], [MEDIA_4]),
        ("Dead Air", 2, own_turn, [MEDIA_2, MEDIA_3], [MEDIA_4]),
        ("The Internet Worm", 1, own_turn, [COMPUTER_1, COMPUTER_2], [COMPUTER_2]),
        (
            "Rewriting History",
            1,
            holding(kills=["Brazil"]),
            [MEDIA_1, MEDIA_3, MEDIA_4],
            [MEDIA_3, MEDIA_4],
        ),
        ("The Stars Are Right", 1, holding(waiting=["Xanadu"]), ["Ninjas", MAGIC_3], [MAGIC_3]),
        (
            "The Weak Link",
            1,
            own_turn,
            ["Dinosaur Park", MAGIC_3, COMPUTER_2],
            [MAGIC_3, COMPUTER_2],
        ),
    ],
)
def test_the_illuminati_pay_or_groups_of_one_sort_add_up(card, way, opening, enough, one_short):
    assert_price(card, way, opening, [[ROOT], enough], [[*one_short, STRONG]])


@covers()
@pytest.mark.parametrize(
    ("card", "enough", "one_short"),
    [
        ("Blood, Toil, Tears and Sweat", [MEDIA_1, MEDIA_3], [MEDIA_3]),
        ("Media Connections", [MEDIA_2, MEDIA_4], [MEDIA_2, MEDIA_3]),
        ("Sweeping Reforms", [MEDIA_2, MEDIA_4], [MEDIA_2, MEDIA_3]),
    ],
)
def test_only_media_power_adds_up(card, enough, one_short):
    opening = holding(orders=["Solidarity"])
    assert_price(card, 1, opening, [enough], [[*one_short, ROOT, STRONG]])


@covers("Sabotage")
def test_sabotage_takes_the_illuminati_or_six_power_of_which_one_shares_an_alignment():
    enough = [[ROOT], [POWER_2, POWER_4]]  # Canada is Liberal, as the Feminists are
    too_little = [[POWER_2, POWER_3, RESOURCE], [POWER_3, POWER_4]]
    assert_price("Sabotage", 1, openings.rivals_takeover, enough, too_little)


@covers("Sabotage")
def test_the_illuminati_may_make_up_the_six_power_of_a_sabotage():
    table = openings.rivals_takeover(holder("Sabotage", [ROOT, POWER_2]))
    answer(table, 0, "Sabotage", price=2)
    assert (table.tokens(ROOT), table.tokens(POWER_2)) == (0, 0)


@covers("Hoax")
def test_a_hoax_takes_six_power_of_any_groups():
    opening = rival_plays("Commitment", "Italy")
    assert_price("Hoax", 1, opening, [[ROOT], [POWER_2, POWER_4]], [[POWER_5, RESOURCE]])


@covers(FUN)
@pytest.mark.parametrize(
    ("way", "opening"),
    [(1, openings.media_attack), (2, openings.media_attack), (3, openings.weak_groups_ability)],
)
def test_having_fun_takes_more_power_than_the_group_has(way, opening):
    assert_price(FUN, way, opening, [[ROOT], [POWER_2]], [["Dentists", RESOURCE]])


@covers()
@pytest.mark.parametrize("weak_stoppers", [False, True])
@pytest.mark.parametrize(
    ("card", "victim", "enough", "one_short"),
    [
        ("Cat Juggling", "Red Cross", "Russia", "NATO"),  # each victim has Resistance 4
        ("Chain Letter", "Deprogrammers", "California", "Hackers"),
        ("Contract on America", "Democrats", "Germany", "Fraternal Orders"),
        ("Crackdown on Crime", "Telephone Psychics", "Russia", "Brazil"),
        ("Every Year Is Worse", "Republicans", "Big Media", "France"),
        ("Metric System", "Fnord Motor Company", "Russia", "Brazil"),
        ("Vile Secretions", "Punk Rockers", "Big Media", "Pulpit Lobby"),
        ("Waiting Period", "Cycle Gangs", "Vatican City", "A.M.A."),
        ("Whistle Blowers", "NASA", "Wall Street", "Liquor Companies"),
        ("Zero Tolerance", "Libertarians", ("Hackers", "Trekkies"), "Hackers"),
    ],
)
def test_n19_2_a_paralysis_takes_the_illuminati_or_opposites_that_match_its_resistance(
    card, victim, enough, one_short, weak_stoppers
):
    def opening(own):
        return Rivals(own(), seat(victim), options={"weak_stoppers": weak_stoppers})

    purse = [enough] if isinstance(enough, str) else enough
    assert_price(card, 1, opening, [[ROOT], purse], [[one_short, "Stonehenge"]])


@covers("Nevermore!")
def test_nevermore_takes_an_illuminati_action_and_no_other():
    assert_price("Nevermore!", 1, rival_plays("Commitment", "Italy", deck=[]), [[ROOT]], [[STRONG]])


@covers("Nevermore!")
@pytest.mark.parametrize(("held", "in_deck"), [(2, 0), (1, 1), (0, 2), (1, 0), (0, 1)])
def test_nevermore_takes_two_plots_from_hand_or_deck(held, in_deck):
    opening = rival_plays(
        "Commitment", "Italy", held=[BLANK_PLOT] * held, deck=[BLANK_PLOT] * in_deck
    )
    table = opening(holder("Nevermore!", []))
    assert chance_to_play(table, "Nevermore!", 0) == (held + in_deck == 2)
    if held + in_deck == 2:
        table.play("Nevermore!")
        assert (table.hand(0), table.state.deck("plots", 0)) == ([], ())


@covers("Fnord!")
def test_fnord_takes_two_group_cards_from_hand():
    def rolled(*cards):
        own = holder("Fnord!", [ROOT])
        table = own_turn(own, waiting=list(cards), group_deck=[])
        return table.attack(ROOT, "Gordo Remora", "destroy")

    assert not chance_to_play(rolled("Texas"), "Fnord!", 0)
    assert answer(rolled("Texas", "Japan"), 0, "Fnord!").hand(0) == []


@covers("Rogue Boomer")
def test_the_boomer_is_discarded_to_add_to_a_disaster():
    table = answer(DISASTER(holder("Rogue Boomer", [])), 0, "Rogue Boomer")
    assert table.zone("Rogue Boomer") == "discards"


@covers("March on Washington")
@pytest.mark.parametrize(("media", "enough"), [(MEDIA_2, True), (MEDIA_1, False)])
def test_a_march_is_worth_six_of_the_eight_power_that_rewrite_history(media, enough):
    own = holder("Rewriting History", [media])
    table = own_turn(own, kills=["Brazil"], plots=["March on Washington"])
    assert table.offered("play", "Rewriting History") == enough


@covers()
@pytest.mark.parametrize(
    ("card", "opening", "purse", "count"),
    [
        ("Flying Saucer", holding(waiting=["Xanadu"]), [], 1),
        ("Fnord!", openings.own_roll, [ROOT], 1),
        ("Hoax", rival_plays("Commitment", "Italy"), [ROOT], 1),
        ("Nevermore!", rival_plays("Commitment", "Italy"), [], 2),
        ("Nevermore!", rival_plays("Commitment", "Italy", held=["Hoax"], deck=["Hoax"]), [], 1),
        ("Society for Creative Anarchism", own_turn, ["Society for Creative Anarchism"], 1),
    ],
)
def test_n8_1_a_discard_from_a_deck_is_face_up(card, opening, purse, count):
    table = answer(opening(holder(card, purse)), 0, card).settle()
    shown = [each["card"] for each in table.named("card_moved") if each["reason"] == "burned"]
    assert len(shown) == count
    assert set(shown) <= set(table.state.view(None).discards)
