"""What `greedy` does among rivals, in written positions and over whole games."""

from collections import Counter

import pytest

from game.bots.roster import seated_bot
from game.content import modes
from game.lab.simulation import simulate
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share
from tests.support.classic_bots import WEIRD, one_attack_from_winning, play, seat, table
from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    Table,
    group,
)

SECRETS = "Secrets Man Was Not Meant to Know"


def attacks(table):
    return [(event["kind"], event["target"]) for event in table.all("attack_rolled")]


def spent(table, card):
    return sum(event["amount"] for event in table.all("money_moved", source=card, reason="spent"))


def used(table):
    return [card for event in table.all("special_used") for card in event["cards"]]


def declared(table, lead, target, paying=0, privilege=""):
    table.attack(lead, target).do("privilege" if privilege else "declare", privilege)
    table.carry_on("spending")
    return table.do("pay", lead, amount=paying, seat=0) if paying else table


def fought(table, *greedy):
    return play(table, *greedy, until="attack_resolved")


def test_it_takes_the_better_of_two_groups_and_pays_for_good_odds():
    game = table(seat(NETWORK, 20), seat(GNOMES), pool=["Hipsters", "Republicans"])
    rolled = fought(play(game, 0, until="attack_declared"), 0).first("attack_rolled")
    assert (rolled["kind"], rolled["target"]) == ("control", "Republicans")
    assert 8 <= rolled["needed"] <= 10, "money past 10 buys nothing (C6.3)"


def test_it_calls_on_aid_where_the_lead_alone_cannot_succeed():
    game = table(seat(NETWORK, 0, ["CIA"]), seat(GNOMES), pool=["Triliberal Commission"])
    # The CIA's 6 with the Network's 7 in aid beats the Network's 7 with the CIA's 4.
    assert fought(game, 0).first("attack_rolled")["needed"] == 6 + 7 - 6


def test_it_passes_for_5_mb_with_nothing_to_attack():
    assert play(table(seat(NETWORK), seat(GNOMES)), 0).state.treasury(NETWORK) == 5


@pytest.mark.parametrize(("treasury", "raids"), [(0, [("control", "Texas")]), (60, [])])
def test_it_raids_only_a_rival_that_it_can_outspend(treasury, raids):
    game = table(seat(BAVARIA, 40), seat(GNOMES, treasury, ["Texas"]), dice=[1, 1])
    assert attacks(play(game, 0)) == raids


def test_it_attacks_a_rival_one_group_from_winning_before_an_easier_prize():
    rivals = seat(DISCORDIA, 0, WEIRD), seat(GNOMES)
    game = fought(table(seat(ASSASSINS, 6), *rivals, pool=["Morticians"]), 0)
    assert attacks(game)[0][1] in WEIRD


def test_it_takes_the_uncontrolled_group_that_a_rival_would_win_with():
    pool = ["Republicans", "Pale People in Black"]
    game = fought(table(seat(NETWORK, 8), seat(DISCORDIA, 90, WEIRD), seat(GNOMES), pool=pool), 0)
    assert attacks(game) == [("control", "Pale People in Black")]


def test_cthulhu_destroys_for_its_eighth_kill_and_wins():
    game = table(seat(SERVANTS, 9, kills=7), seat(GNOMES), pool=["Democrats"], dice=[3, 3])
    assert play(game, 0, until="game_ended").state.outcome == ((0,), "goal")
    assert attacks(game) == [("destroy", "Democrats")]


def test_gnomes_with_150_mb_spend_none_of_it():
    game = play(table(seat(GNOMES, 150), seat(NETWORK), pool=["Texas"]), 0, until="game_ended")
    assert (game.state.outcome, game.state.turn.number) == (((0,), "goal"), 1)


def test_it_splits_a_structure_that_one_attack_could_take_whole():
    chain = ["Texas", group("Pentagon", under="Texas"), group("Hipsters", under="Pentagon")]
    game = play(table(seat(NETWORK, 0, chain), seat(GNOMES)), 0)
    assert len(game.state.players[0].structure.puppets(NETWORK)) > 1


def test_it_defends_from_the_targets_own_treasury_first():
    game = table(seat(BAVARIA, 14), seat(GNOMES, 20, [group("Texas", money=10)]))
    fought(declared(game, BAVARIA, "Texas", paying=14), 1)
    # N is 10 - 6 - 10 + 14 = 8, and each MB on Texas counts twice.
    assert (spent(game, "Texas"), spent(game, GNOMES)) == (4, 0)


def test_it_spends_what_it_takes_to_keep_its_last_group():
    game = table(seat(BAVARIA, 16), seat(GNOMES, 9, ["Texas"], turns=3), seat(NETWORK))
    assert (
        fought(declared(game, BAVARIA, "Texas", paying=16), 1).first("attack_rolled")["needed"] == 1
    )


def test_it_keeps_its_money_when_the_attacker_can_outbid_it():
    game = table(seat(BAVARIA, 60), seat(GNOMES, 5, ["Texas", "Hipsters"]), seat(NETWORK))
    fought(declared(game, BAVARIA, "Texas", paying=16), 1)
    assert (game.first("attack_rolled")["needed"], spent(game, GNOMES)) == (10, 0)


@pytest.mark.parametrize(("held", "needed"), [(WEIRD, 1), (WEIRD[:1], 10)])
def test_it_interferes_against_the_attack_that_would_win_and_not_against_a_small_one(held, needed):
    masters = [group("Flat Earthers"), *held[:3]]
    game = table(
        seat(DISCORDIA, 9, masters), seat(GNOMES, 12), seat(NETWORK), pool=["Psychiatrists"]
    )
    # N is 1 + 4 for Weird + 4 for the Discordians - 6, and 7 MB make it 10.
    game.attack("Flat Earthers", "Psychiatrists").do("declare")
    fought(game.do("pay", DISCORDIA, amount=7, seat=0), 1)
    assert game.first("attack_rolled")["needed"] == needed


def test_it_makes_its_winning_attack_privileged_with_its_least_useful_special():
    game = one_attack_from_winning(
        seat(GNOMES, 50), specials=["Assassination", "Computer Espionage"], dice=[2, 2]
    )
    assert play(game, 0, 1, until="game_ended").state.outcome == ((0,), "goal")
    assert used(game) == ["Computer Espionage"]


@pytest.mark.parametrize("hand", [["Deep Agent"], ["Interference"], ["Ninjas", "Media Blitz"]])
def test_it_breaks_into_a_privileged_attack_that_would_win(hand):
    game = one_attack_from_winning(seat(GNOMES, 50, specials=hand), specials=["Bribery"])
    fought(declared(game, DISCORDIA, "Pale People in Black", privilege="Bribery"), 1)
    assert used(game) == ["Bribery", *hand]
    assert game.first("attack_rolled")["needed"] == 1


def test_it_plays_murphys_law_on_a_winning_roll():
    game = one_attack_from_winning(seat(GNOMES, specials=["Murphy's Law"]), dice=[2, 2])
    fought(declared(game, DISCORDIA, "Pale People in Black"), 1)
    assert not game.first("attack_resolved")["success"]


def test_it_voids_the_murphys_law_played_on_its_own_winning_roll():
    game = one_attack_from_winning(
        seat(GNOMES, specials=["Murphy's Law"]), specials=[SECRETS], dice=[2, 2]
    )
    fought(declared(game, DISCORDIA, "Pale People in Black"), 0, 1)
    assert used(game) == ["Murphy's Law", SECRETS]
    assert game.first("attack_resolved")["success"]


@pytest.mark.parametrize(("dice", "played"), [([6, 6], ["Assassination"]), ([1, 2], [])])
def test_it_plays_assassination_only_on_its_own_failed_roll(dice, played):
    game = table(
        seat(BAVARIA, 20, specials=["Assassination"]), seat(GNOMES), pool=["Texas"], dice=dice
    )
    assert fought(game, 0).first("attack_resolved")["success"]
    assert used(game) == played


@pytest.mark.parametrize("special", ["Senate Investigating Committee", "Ninjas"])
def test_it_stops_the_turn_or_removes_the_group_that_would_win(special):
    game = one_attack_from_winning(seat(GNOMES, specials=[special]), start="turn")
    assert used(play(game, 1, until="special_used")) == [special]
    assert game.state.turn.number <= 2
    quiet = table(seat(DISCORDIA), seat(GNOMES, specials=[special]), pool=WEIRD, start="turn")
    assert used(play(quiet, 1)) == []


def test_it_cashes_its_money_and_bribes_a_good_group_that_it_still_cannot_afford():
    hand = ["Bribery", "White Collar Crime"]
    game = table(seat(NETWORK, specials=hand), seat(GNOMES), pool=["Hipsters", "New York"])
    assert sorted(used(play(game, 0))) == hand
    assert game.moved(reason="captured")[0] == "New York"


def test_it_plays_time_warp_for_a_third_attack():
    pool = ["Hollywood", "Video Games", "Republicans"]
    held = seat(BAVARIA, 60, ["The Mafia", "Texas"], ["Time Warp"])
    assert len(attacks(play(table(held, seat(GNOMES, 30), pool=pool), 0))) == 3


def test_it_whispers_against_a_powerless_group_for_the_eighth_kill():
    cthulhu = seat(SERVANTS, 5, specials=["Whispering Campaign"], kills=7)
    game = table(cthulhu, seat(GNOMES), pool=["Hipsters"], dice=[2, 2])
    assert play(game, 0, until="game_ended").state.outcome == ((0,), "goal")
    assert used(game) == ["Whispering Campaign"]


def test_it_doubles_a_large_income():
    held = ["Texas", "Hollywood", "Video Games"]
    game = table(seat(NETWORK, 0, held, ["Market Manipulation"]), seat(GNOMES), start="income")
    assert play(game, 0).first("money_moved", target="Video Games")["amount"] == 2 * 7


def offered(gives, takes, proposer=None, turns=0, held=("Texas", "Hipsters", "Morticians")):
    bot = seat(NETWORK, 20, held, ["Murphy's Law", "Computer Espionage"], turns=turns)
    game = table(proposer or seat(BAVARIA, 140), bot, seat(SERVANTS))
    game.do("propose", target=NETWORK, seat=0)
    for choice in (*deals.choices_for(Deal(0, 1, gives, takes)), deals.OFFER):
        game.do(*choice)
    return play(game, 1)


@pytest.mark.parametrize(
    ("gives", "takes", "answer"),
    [
        (Share(1), Share(), "accepted"),
        (Share(10), Share(5), "accepted"),
        (Share(25), Share(specials=1), "accepted"),
        (Share(60), Share(groups=("Hipsters",)), "accepted"),
        (Share(), Share(5), "refused"),
        (Share(5), Share(10), "refused"),
        (Share(promise="payment"), Share(10), "refused"),
    ],
)
def test_it_takes_a_gain_and_refuses_a_loss(gives, takes, answer):
    assert [event["reason"] for event in offered(gives, takes).all("deal")] == ["offered", answer]


def test_it_names_its_price_for_a_group_that_is_bid_too_low():
    counter = offered(Share(2), Share(groups=("Texas",))).all("deal")[1]
    assert (counter["seat"], counter["gives"]["groups"]) == (1, ["Texas"])
    assert counter["takes"]["money"] > 15, "taking Texas by force would cost 16 MB for N = 10"


def test_it_never_sells_its_last_group():
    game = offered(Share(100), Share(groups=("Hipsters",)), turns=3, held=["Hipsters"])
    assert game.all("deal")[-1]["reason"] == "refused"


def test_it_hands_over_its_least_useful_special():
    assert offered(Share(25), Share(specials=1)).state.players[0].hand == ["Computer Espionage"]


def test_it_bids_for_what_it_wants_at_most_once_a_turn_and_never_twice():
    rival = seat(NETWORK, 0, ["Texas"], ["Deep Agent"])
    game = table(seat(BAVARIA, 90), rival, seat(GNOMES))
    bot, offers = seated_bot("classic", "greedy", 0, 0), []
    # The same position on each of its turns, and every bid refused.
    for turns in range(12):
        trial = Table(game.game.copy(), [])
        trial.state.players[0].turns, trial.state.turn.number = turns, 3 * turns + 1
        trial.state.turn.attacked = (BAVARIA,)
        trial.game.advance()
        while not trial.all("turn_ended"):
            asked = trial.decision.seats[0]
            decision = trial.decision.for_seat(asked)
            trial.do(*(decision.choices[0] if asked else bot.choose(trial.state.view(0), decision)))
        offers.append([event["takes"]["specials"] for event in trial.all("deal", reason="offered")])
    assert offers == [[1], *[[]] * 11]


def whole_game(players, seed, **options):
    game = modes.set_up("classic", options, players).game(seed)
    bots = [seated_bot("classic", "greedy", seed, each) for each in range(players)]
    events = game.advance()
    while game.decision:
        asked = game.decision.seats[0]
        view, decision = game.state.view(asked), game.decision.for_seat(asked)
        events += game.apply(bots[asked].choose(view, decision))
    return Table(game, events)


@pytest.mark.slow
def test_98_in_100_four_seat_games_are_won_within_30_rounds_and_few_in_the_first_four():
    games = [whole_game(4, seed, round_limit="30") for seed in range(50)]
    reasons = Counter(game.state.outcome.reason for game in games)
    assert reasons["goal"] + reasons["survivor"] >= 0.98 * len(games)
    assert sum(game.state.turn.round <= 4 for game in games) < len(games) / 3
    assert any(game.all("deal", reason="accepted") for game in games)


def test_it_beats_three_random_bots():
    report = simulate(modes.set_up("classic", {}, 4), ["greedy", *["random"] * 3], range(12))
    assert report.wins[0] >= 11


def test_c9_1_a_bribery_discarded_for_privilege_is_no_bribe_to_veto():
    game = table(
        seat(GNOMES, specials=["Bribery"]), seat(NETWORK, specials=[SECRETS]), pool=["Hipsters"]
    )
    game.attack(GNOMES, "Hipsters").do("privilege", "Bribery")
    bot = seated_bot("classic", "greedy", 0, 1)
    assert bot.choose(game.state.view(1), game.decision.for_seat(1)).verb == "pass"


def plan(game, asked=0):
    bot = seated_bot("classic", "greedy", 0, asked)
    return bot.plan(game.state.view(asked), game.decision.for_seat(asked))


def test_c4_10_the_gnomes_pass_for_the_5_mb_that_win():
    game = table(seat(GNOMES, 145), seat(NETWORK), pool=["Multinational Oil Companies"])
    assert play(game, 0, until="game_ended").state.outcome == ((0,), "goal")
    assert game.state.turn.number == 1


def test_it_stops_paying_for_a_winning_attack_once_a_richer_rival_fights_it():
    game = one_attack_from_winning(seat(GNOMES, 50), money=20)
    fought(declared(game, DISCORDIA, "Pale People in Black"), 0, 1)
    assert (spent(game, DISCORDIA), spent(game, GNOMES)) == (0, 10)


def test_c9_1_near_its_goal_it_keeps_its_last_special_for_privilege():
    game = one_attack_from_winning(
        seat(GNOMES, 50), seat(NETWORK), specials=["Slush Fund"], dice=[2, 2]
    )
    assert play(game, 0, 1, until="game_ended").state.outcome == ((0,), "goal")
    assert game.first("special_used")["reason"] == "privilege"


def test_it_will_not_sell_a_leader_the_special_for_a_privileged_win_at_the_usual_price():
    def answer(held):
        game = offered(Share(25), Share(specials=1), seat(DISCORDIA, 25, held), held=["Texas"])
        return game.all("deal")[1]["reason"]

    assert (answer([]), answer(WEIRD)) == ("accepted", "refused")


def test_c10_5_with_no_open_arrow_it_drops_a_dead_end_for_a_group_with_arrows():
    game = play(table(seat(NETWORK, 20, WEIRD), seat(GNOMES, 50), pool=["Republicans"]), 0)
    assert game.moved(reason="dropped")[0] in WEIRD
    assert attacks(game)[0] == ("control", "Republicans")


def test_c14_7_it_makes_its_target_like_its_lead():
    held = seat(NETWORK, 0, ["Orbital Mind Control Lasers", "Texas"])
    game = fought(table(held, seat(GNOMES, 50), pool=["New York"]), 0)
    assert game.first("realigned")["alignment"] == "Conservative"
    assert game.first("attack_rolled")["needed"] >= 10


def test_it_finishes_a_persons_half_made_attack():
    game = table(seat(NETWORK, 0, ["CIA"]), seat(GNOMES), pool=["New York", "Republicans"])
    game.do("attack", "CIA", option="control").do(*plan(game)[0])
    assert game.state.attack.target in game.state.pool
    assert [choice[:2] for choice in plan(game)] == [("aid", NETWORK), ("declare", "")]


def test_it_calls_off_a_lead_that_could_take_nothing():
    game = table(seat(NETWORK, 0), seat(GNOMES, 50, ["Texas"]))
    assert plan(game.do("attack", NETWORK, option="control"))[0].verb == "cancel"
