"""What `schemer` does in `classic`, and `search` with it, in written positions."""

from collections import Counter

import pytest

from game.bots.classic.rivals import attacking, holdings
from game.bots.classic.rivals.appraisal import WIN, Appraiser
from game.bots.classic.rivals.holdings import Holdings
from game.bots.classic.rivals.scheming import reading
from game.bots.classic.rivals.scheming.raids import RaidFinder
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.bots.manners import Manners
from game.bots.temperament import EVEN
from game.content.modes import set_up
from game.diplomacy.ledger import Deed, Ledger
from game.lab.bot_game import BotGame
from game.rules.classic.rivals import deals, ending
from game.rules.classic.state import Attack, Deal, Share
from tests.support.classic_bots import WEIRD, one_attack_from_winning, play, seat, table
from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    group,
)

both = pytest.mark.parametrize("bot", ["schemer", "search"])
PEACE = Share(promise="peace")


def offer(game, gives, takes, to=1, by=0):
    game.do("propose", target=game.state.players[to].illuminati, seat=by)
    for choice in (*deals.choices_for(Deal(by, to, gives, takes)), deals.OFFER):
        game.do(*choice)
    return game


def declared(game, lead, target, paying=0):
    game.attack(lead, target).do("declare").carry_on("spending")
    return game.do("pay", lead, amount=paying, seat=0) if paying else game


def bids(game, by):
    return [(event["reason"], event["amount"]) for event in game.all("bid", seat=by)]


def answers(game):
    return [event["reason"] for event in game.all("deal")]


def targets(game):
    return [event["target"] for event in game.all("attack_declared")]


@pytest.mark.parametrize("illuminati", [BAVARIA, DISCORDIA, GNOMES, NETWORK, SERVANTS, ASSASSINS])
def test_c13_9_holdings_count_each_goal_as_the_rules_do(illuminati):
    held = ["Texas", group("Cosplayers", money=4), "CIA"]
    state = table(seat(illuminati, 9, held, kills=2), seat("The Bermuda Triangle")).state
    for each in (0, 1):
        assert holdings.standing(state, Holdings.of(state, each)) == ending.standing(state, each)


@both
@pytest.mark.parametrize("money", [0, 40])
def test_it_gives_no_branch_of_four_for_one_special(bot, money):
    puppets = [group("Pentagon", under="Texas"), group("Hipsters", under="Pentagon")]
    held = ["Texas", *puppets, group("Morticians", under="Pentagon"), "CIA"]
    held += [group("Antifa", under="CIA"), group("Cosplayers", under="CIA")]
    players = seat(NETWORK, specials=["Computer Espionage"]), seat(BAVARIA, money, held)
    game = offer(table(*players, seat(GNOMES)), Share(specials=1), Share(groups=("Texas",)))
    assert answers(play(game, **{bot: [1]})) == ["offered", "refused"]


@both
def test_c11_6_paid_to_put_in_4_it_puts_in_4(bot):
    game = table(seat(NETWORK, 9), seat(BAVARIA, 10), seat(GNOMES), pool=["Texas"])
    offer(declared(game, NETWORK, "Texas"), Share(9), Share(promise="aid", promised=4))
    said = []
    play(game, **{bot: [1]}, until="attack_rolled", said=said)
    assert (answers(game), bids(game, 1)) == (["offered", "accepted"], [("for", 4)])
    assert [remark.reason for remark in said] == ["agreed", "keeps_word"]


@both
def test_it_takes_no_money_for_more_than_it_could_put_in(bot):
    game = table(seat(NETWORK, 9), seat(BAVARIA, 1), seat(GNOMES), pool=["Texas"])
    offer(declared(game, NETWORK, "Texas"), Share(9), Share(promise="aid", promised=20))
    assert "accepted" not in answers(play(game, **{bot: [1]}, until="attack_rolled"))


@both
def test_no_bribe_keeps_it_out_of_a_winning_attack(bot):
    game = one_attack_from_winning(seat(NETWORK, 30), seat(GNOMES), money=10)
    offer(declared(game, DISCORDIA, "Pale People in Black"), Share(5), Share(promise="stay_out"))
    said = []
    play(game, **{bot: [1]}, until="attack_rolled", said=said)
    assert "accepted" not in answers(game)
    assert game.first("attack_rolled")["needed"] < 2
    assert ("alarm", 0) in [(remark.reason, remark.about) for remark in said]


@pytest.mark.parametrize("asked", [Share(20), Share(specials=1)])
def test_it_gives_nothing_much_for_a_promise_of_riches(asked):
    game = table(seat(NETWORK), seat(BAVARIA, 30, specials=["Ninjas"]), seat(GNOMES))
    offer(game, Share(promise="payment", promised=99), asked)
    assert "accepted" not in answers(play(game, schemer=[1]))


def test_two_who_could_each_stop_a_win_share_the_cost():
    game = one_attack_from_winning(seat(NETWORK, 12), seat(GNOMES, 12))
    play(declared(game, DISCORDIA, "Pale People in Black"), schemer=[1, 2], until="attack_rolled")
    deal = game.first("deal", reason="accepted")
    assert deal["gives"]["promise"] == deal["takes"]["promise"] == "oppose"
    assert bids(game, 1) == bids(game, 2) == [("against", 5)], "from 11 to 1 (C6.4)"


def test_it_names_its_price_for_staying_out_and_hinders_if_refused():
    game = table(seat(DISCORDIA, 6, WEIRD[:3]), seat(NETWORK, 30), seat(GNOMES), pool=["Hackers"])
    said = []
    play(declared(game, DISCORDIA, "Hackers"), schemer=[1], until="attack_rolled", said=said)
    assert game.first("deal")["gives"]["promise"] == "stay_out"
    assert (said[0].reason, said[0].amount) == ("threat", game.first("deal")["takes"]["money"])
    assert bids(game, 1)[0][0] == "against"


def test_rich_it_answers_a_bid_against_its_win_though_all_together_are_richer():
    rivals = [seat(each, 50) for each in (NETWORK, GNOMES, BAVARIA)]
    game = declared(one_attack_from_winning(*rivals, money=135), DISCORDIA, "Pale People in Black")
    game.do("pay", NETWORK, option="against", amount=12, seat=1)
    assert play(game, schemer=[0], until="attack_rolled").first("attack_rolled")["needed"] == 10


@pytest.mark.parametrize(("honesty", "betrays"), [(0, True), (1, False)])
def test_c11_6_only_the_dishonest_break_a_peace_for_a_fat_branch(honesty, betrays):
    branch = ["Texas", group("Pentagon", under="Texas"), "Hipsters"]
    game = table(seat(BAVARIA, 40), seat(NETWORK, 0, branch), seat(GNOMES))
    offer(game, PEACE, PEACE).do("accept")
    said, temperament = [], EVEN._replace(honesty=honesty)
    play(game, schemer=[0], temperament=temperament, said=said)
    assert bool(targets(game)) == betrays
    assert ("betrays" in [remark.reason for remark in said]) == betrays


def test_it_goes_for_the_leader_and_says_so():
    rivals = seat(DISCORDIA, 0, WEIRD), seat(GNOMES, 0, ["Morticians", "Antifa"])
    said = []
    game = play(table(seat(ASSASSINS, 9), *rivals), schemer=[0], until="attack_declared", said=said)
    assert targets(game)[0] in WEIRD
    assert (said[-1].reason, said[-1].about) == ("leader", 1)


def few_groups_but_most_points(round_limit):
    """Discordia has 3 of its 5 Weird Groups. Cthulhu is further off, with more Power."""
    rivals = seat(DISCORDIA, 0, WEIRD[:3]), seat(SERVANTS, 0, ["Texas", "CIA", "Pentagon"])
    return table(seat(ASSASSINS, 30), *rivals, options={"round_limit": round_limit})


@pytest.mark.parametrize(("round_limit", "leader"), [(30, 1), (1, 2)])
def test_c17_2_points_make_the_leader_only_near_the_limit(round_limit, leader):
    state = few_groups_but_most_points(round_limit).state
    assert Strategist.dispassionate(state, 0).leader == leader
    assert [each for each in range(3) if reading.is_ahead(state, each)] == [leader]


def test_it_calls_nobody_the_leader_whom_the_table_shows_behind():
    rivals = seat(DISCORDIA, 90, WEIRD), seat(GNOMES, 0, ["Morticians", "Antifa"])
    game, said = table(seat(BAVARIA, 40), *rivals).attack(BAVARIA, "Antifa"), []
    play(game, schemer=[0], until="attack_declared", said=said)
    assert (said[-1].reason, said[-1].about) == ("opportunity", 2)


def test_c13_8_it_fights_the_fifth_weird_group_of_the_ufos_but_cannot_say_that_it_wins():
    game = table(
        seat("The UFOs", 0, WEIRD, goal=GNOMES),
        seat(NETWORK, 30),
        seat(GNOMES),
        pool=["Pale People in Black"],
    )
    attack = Attack("control", "The UFOs", "Pale People in Black")
    view = game.state.view(1)
    assert Strategist.dispassionate(view, 1).stake(attack) <= -WIN
    assert not Appraiser(view, 1, as_seen_by=reading.NOBODY).wins_by(attack)


@pytest.mark.parametrize(("grudges", "answer"), [(0, "agreed"), (1, "betrayed")])
def test_c11_6_the_unforgiving_sell_no_peace_to_a_betrayer(grudges, answer):
    game = table(seat(BAVARIA, 60), seat(NETWORK, 0, ["Texas", "CIA"]), seat(GNOMES))
    offer(game, PEACE, Share()).do("accept")
    offer(declared(game, BAVARIA, "Texas"), Share(30), PEACE)
    said = []
    play(
        game,
        schemer=[1],
        temperament=EVEN._replace(grudges=grudges),
        until="attack_rolled",
        said=said,
    )
    assert said[0].reason == answer


@pytest.mark.parametrize(("honesty", "hinders"), [(0, True), (1, False)])
def test_c11_6_only_a_liar_takes_a_toll_and_hinders_all_the_same(honesty, hinders):
    game = table(seat(DISCORDIA, 9, WEIRD[:3]), seat(NETWORK, 30), seat(GNOMES), pool=["Hackers"])
    offer(declared(game, DISCORDIA, "Hackers"), Share(9), Share(promise="stay_out"))
    play(game, schemer=[1], temperament=EVEN._replace(honesty=honesty), until="attack_rolled")
    assert (answers(game)[1], bool(bids(game, 1))) == ("accepted", hinders)


def test_c13_9_gnomes_one_income_from_150_lead_a_rival_with_more_groups():
    rivals = seat(GNOMES, 140, ["Antifa"]), seat(BAVARIA, 20, ["Texas", "Hipsters", "Morticians"])
    assert Strategist.dispassionate(table(seat(NETWORK), *rivals).state, 0).leader == 1


def test_c16_1_it_makes_such_gnomes_pay_for_their_last_group():
    rivals = seat(GNOMES, 140, ["Antifa"], turns=3), seat(BAVARIA, 60, ["Texas"])
    game = table(seat(NETWORK, 60, ["CIA"]), *rivals, pool=["Hipsters"])
    play(game, schemer=[0, 1, 2])
    assert "Antifa" in targets(game)
    assert game.state.wealth(game.state.players[1]) < 140


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"hidden_goals": "true", "hidden_money": "true"}])
def test_each_asks_each_rival_at_most_once_a_round(options):
    game = BotGame.dealt(set_up("classic", options), ["schemer"] * 4, 1)
    asked = Counter(
        (game.state.turn.round, choice.seat, choice.target)
        for _, choice in game.moves()
        if choice.verb == "propose"
    )
    assert set(asked.values()) == {1}


def refusals(times=1, **rest):
    """What it says to one who has 2 MB, and bids 1 for its Special."""
    players = seat(NETWORK, 2), seat(BAVARIA, 20, specials=["Ninjas"]), seat(GNOMES)
    game, said = table(*players, **rest), []
    for _ in range(times - 1):
        offer(game, Share(1), Share(specials=1)).do("refuse")
    play(offer(game, Share(1), Share(specials=1)), schemer=[1], said=said)
    return said[0].reason, said[0].amount


def test_it_names_no_price_above_what_the_other_has_and_tires_of_being_asked():
    assert refusals() == ("too_dear", 0)
    assert refusals(times=2) == ("nagged", 0)


def test_c13_8_it_speaks_no_price_that_rests_on_a_secret_goal():
    ufos = seat("The UFOs", 20, specials=["Ninjas"], goal=GNOMES)
    game, said = table(seat(NETWORK, 2), ufos, seat(GNOMES)), []
    play(offer(game, Share(1), Share(specials=1)), schemer=[1], said=said)
    assert (said[0].reason, said[0].amount) == ("too_dear", 0)


def test_c16_1_it_says_that_its_last_group_has_no_price():
    game, said = table(seat(NETWORK, 50), seat(BAVARIA, 0, ["Texas"]), seat(GNOMES)), []
    play(offer(game, Share(50), Share(groups=("Texas",))), schemer=[1], said=said)
    assert said[0].reason == "no_price"


def test_it_answers_too_high_a_toll_with_a_lower_one():
    game = table(seat(DISCORDIA, 20, WEIRD[:3]), seat(NETWORK, 30), seat(GNOMES), pool=["Hackers"])
    offer(declared(game, DISCORDIA, "Hackers"), Share(promise="stay_out"), Share(20), to=0, by=1)
    counter = play(game, schemer=[0], until="attack_rolled").first("deal", seat=0)
    assert counter["takes"]["promise"] == "stay_out"
    assert 0 < counter["gives"]["money"] < 20


@pytest.mark.parametrize("hinders", [False, True])
def test_the_peaceable_bribe_an_onlooker_who_is_known_to_hinder(hinders):
    game = table(seat(DISCORDIA, 20, WEIRD[:3]), seat(NETWORK, 30), seat(GNOMES), pool=["Hackers"])
    declared(game, DISCORDIA, "Hackers")
    if hinders:
        game.do("pay", NETWORK, option="against", amount=1, seat=1)
    play(game, schemer=[0], temperament=EVEN._replace(aggression=0), until="attack_rolled")
    offers = game.all("deal", reason="offered", partner=1)
    bribes = [(each["takes"]["promise"], each["gives"]["money"] > 0) for each in offers]
    assert bribes == [("stay_out", True)] * hinders


def test_even_the_most_warlike_makes_no_attack_that_it_cannot_pay_for():
    game = table(seat(NETWORK), seat(BAVARIA, 0, ["Texas"]), seat(GNOMES))
    assert not targets(play(game, schemer=[0], temperament=EVEN._replace(aggression=1)))


def test_c16_1_a_kill_is_worth_more_to_cthulhu_once_it_has_groups_to_hold():
    def worth(*groups):
        state = table(seat(SERVANTS, 20, groups, kills=3), seat(NETWORK), seat(GNOMES)).state
        return Strategist.dispassionate(state, 0).kill(0)

    assert worth("Antifa") < worth("Antifa", "Morticians", "Hackers", "Recyclers")


def test_its_spare_money_is_cheaper_when_a_rival_is_about_to_win():
    def price(weird):
        players = seat(NETWORK, 80, ["Texas", "CIA"]), seat(DISCORDIA, 0, WEIRD[:weird])
        return Strategist.dispassionate(table(*players, seat(GNOMES)).state, 0).price(0, 10)

    assert price(4) < price(1) / 2


def test_c11_6_a_defender_buys_no_peace_that_leaves_the_attack_standing():
    game = table(seat(BAVARIA, 60), seat(NETWORK, 1, ["Texas", "Hipsters"]), seat(GNOMES))
    offer(declared(game, BAVARIA, "Hipsters"), PEACE, Share(1))
    assert "accepted" not in answers(play(game, schemer=[1], until="attack_rolled"))


def test_the_greedier_ask_more_for_the_same_special():
    def price(greed):
        game = table(seat(NETWORK, 90), seat(BAVARIA, 20, specials=["Ninjas"]), seat(GNOMES))
        offer(game, Share(1), Share(specials=1))
        play(game, schemer=[1], temperament=EVEN._replace(greed=greed))
        return game.first("deal", seat=1)["takes"]["money"]

    assert price(1) >= 1.5 * price(0)


def test_the_greedier_ask_more_for_staying_out_of_the_same_attack():
    def toll(greed):
        players = seat(DISCORDIA, 20, WEIRD[:3]), seat(NETWORK, 30), seat(GNOMES)
        game = declared(table(*players, pool=["Hackers"]), DISCORDIA, "Hackers")
        play(game, schemer=[1], temperament=EVEN._replace(greed=greed), until="attack_rolled")
        return game.first("deal")["takes"]["money"]

    assert toll(1) >= 1.5 * toll(0)


@pytest.mark.parametrize(("grudges", "victim"), [(0, None), (1, 1)])
def test_the_unforgiving_pass_over_an_easier_group_to_strike_back(grudges, victim):
    players = seat(BAVARIA, 30, ["Texas"]), seat(GNOMES, 0, ["Pentagon", "Antifa"])
    state = table(*players, seat(NETWORK), pool=["CIA"]).state
    ledger = Ledger(turn=4, round=2, deeds=(Deed(1, 0, "attack", 0, turn=2, round=1),))
    mind = Strategist(state, Manners(0, 0, EVEN._replace(aggression=0.25, grudges=grudges), ledger))
    assert state.seat_of(attacking.best(mind, finder=RaidFinder(mind)).attack.target) == victim


@pytest.mark.parametrize(("onlookers_money", "abolishes"), [(0, False), (40, True)])
def test_c9_4_outbid_for_the_game_a_defender_lets_the_table_in(onlookers_money, abolishes):
    defender = seat(NETWORK, 2, ["Pale People in Black"], ["Ninjas", "Computer Espionage"])
    held = ["Flat Earthers", group("Cosplayers", under="Flat Earthers"), "Hipsters", "Punk Rockers"]
    leader = seat(DISCORDIA, 20, held, ["Media Blitz"])
    game = table(leader, defender, seat(GNOMES, onlookers_money))
    game.attack(DISCORDIA, "Pale People in Black").do("privilege", "Media Blitz")
    play(game, 0, schemer=[1, 2], until="attack_rolled")
    assert bool(game.all("privilege_changed", reason="ended")) == abolishes
    assert bool(bids(game, 2)) == abolishes


def test_c15_1_a_group_that_wins_is_the_game_however_little_it_is_worth(monkeypatch):
    monkeypatch.setattr(Strategist, "worth", lambda *_: -1)
    state = one_attack_from_winning(seat(NETWORK, 30), seat(GNOMES)).state
    attack = Attack("control", DISCORDIA, "Pale People in Black")
    stakes = [Strategist.dispassionate(state, each).stake(attack) for each in (0, 1)]
    assert stakes == [WIN, -WIN]
