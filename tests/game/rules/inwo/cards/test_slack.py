"""The Church of the SubGenius, and the cards that give and take Illuminati tokens (A4, A6, A9)."""

from types import SimpleNamespace

import pytest

from game.gate.dealing import terms
from game.gate.dealing.words import DealWords
from tests.support.cards_among_rivals import answer, chance_to_play, exposed, versus
from tests.support.inwo import Table, covers
from tests.support.inwo_rivals import among, seat

CHURCH, BAVARIA, BERMUDA = "Church of the SubGenius", "Bavarian Illuminati", "Bermuda Triangle"
SAINT, OR_ELSE, KILL_BOB = "The Mailroom Saint", "...Or Else!", 'Kill "Bob"!'
FIST = "Stark Fist of Removal"


@covers(CHURCH)
def test_slack_piles_up_but_is_spent_one_an_action():
    table = among("Texas*", illuminati=CHURCH, tokens=2, waiting=["Japan"], start="turn")
    assert table.reach("turn").tokens(CHURCH) == 3
    assert not table.attack("Texas", "Japan", aid=[CHURCH]).offered("aid", CHURCH)


@covers(CHURCH)
def test_the_church_and_its_own_have_two_to_control_subgenius():
    table = among("Mossad*", "Dokstok*", illuminati=CHURCH, waiting=[SAINT])
    assert table.strength(CHURCH, SAINT) == 7 - 3 + 2
    assert table.strength("Dokstok", SAINT) == 1 - 3 + 4


@covers(CHURCH)
@pytest.mark.parametrize(("slack", "count"), [(0, 2), (3, 5), (4, 5)])
def test_up_to_three_slack_count_as_groups_but_for_no_other_goal(slack, count):
    table = among("Texas", illuminati=CHURCH, tokens=slack, plots=["Criminal Overlords"])
    counts = {card: each["groups"][0] for card, each in table.standing.items()}
    assert counts == {"": 2, CHURCH: count, "Criminal Overlords": 2}


@covers(CHURCH)
def test_the_lone_church_has_four_to_control_subgenius():
    alone = {"illuminati": CHURCH, "options": {"lone_powers": True}}
    table = Table("Texas*", targets=[SAINT], **alone)
    assert table.strength(CHURCH, SAINT) == 7 - 3 + 4
    assert not table.attack("Texas", SAINT, aid=[CHURCH]).offered("aid", CHURCH)
    table = Table("Texas*", targets=[SAINT], tokens=2, **alone)
    assert not table.attack("Texas", SAINT, aid=[CHURCH]).offered("aid", CHURCH)
    assert Table("Texas", tokens=2, start="turn", **alone).tokens(CHURCH) == 3


@covers(SAINT)
def test_the_saint_sells_one_token_a_game_for_a_plot():
    table = among(SAINT, plots=["I Lied"] * 3).play(SAINT).settle()
    assert (table.tokens(BAVARIA), len(table.hand(0))) == (2, 2)
    assert not table.next_turn().reach("turn").offered("play", SAINT)


def deal_a_token(table, root):
    return table.do("deal", option=1).do("toggle", root).do("offer").do("accept").settle()


def can_deal(table, root):
    able = table.do("deal", option=1).offered("toggle", root)
    table.do("cancel")
    return able


@covers("Dokstok")
def test_dokstok_gives_or_trades_one_extra_token():
    def at_the_token_step():
        return among("Dokstok", waiting=["Japan"], start="turn").reach("turn")

    given = at_the_token_step().play("Dokstok", BERMUDA).settle()
    for table in (given, deal_a_token(at_the_token_step(), BAVARIA)):
        assert (table.tokens(BAVARIA), table.tokens(BERMUDA)) == (1, 1)
        assert not (table.offered("play", "Dokstok") or can_deal(table, BAVARIA))
    late = at_the_token_step().attack("Dokstok", "Japan").settle()
    assert not (late.offered("play", "Dokstok") or can_deal(late, BAVARIA))


@covers("Slackfusion")
def test_slackfusion_lets_tokens_pass_either_way_for_a_turn():
    table = versus(seat("Italy"), "Texas", plots=["Slackfusion"], waiting=["Japan"])
    assert not can_deal(table, BAVARIA)
    deal_a_token(table.play("Slackfusion").settle(), BAVARIA)
    assert (table.tokens(BAVARIA), table.tokens(BERMUDA)) == (0, 2)
    assert deal_a_token(table, BERMUDA).tokens(BAVARIA) == 1
    assert not can_deal(table.next_turn().reach("turn"), BAVARIA)


def threatened(**keys):
    return versus(seat("Italy"), "Texas*", plots=[OR_ELSE], **{"tokens": 0, **keys})


@covers(OR_ELSE)
def test_or_else_takes_a_token_or_a_group_and_leaves_only_defence():
    table = threatened().play(OR_ELSE, BERMUDA).reach("ransom", 1).do("give_up", BERMUDA)
    assert (table.tokens(BAVARIA), table.tokens(BERMUDA)) == (1, 0)
    assert table.settle().state.turn.seat == 1
    assert table.reach("turn").offered("lead", "Texas")
    table = threatened().play(OR_ELSE, BERMUDA).reach("ransom", 1).do("give_up", "Italy")
    assert (table.zone("Italy"), table.tokens(BAVARIA)) == ("discards", 0)
    assert not threatened(tokens=1).offered("play", OR_ELSE)


def test_or_else_still_lets_its_player_defend():
    table = versus(seat("Italy*", "Japan* > Italy", plots=[OR_ELSE], tokens=0), "Texas*")
    answer(table.attack("Texas", "Italy").do("done"), 1, OR_ELSE, BAVARIA)
    assert table.reach("attack", 1).offered("oppose", "Japan")


def play_one(table, name, *picks):
    copy = next(card for card in table.player.plots if table.state.card(card).name == name)
    return table.play(copy, *picks).settle()


@covers("AntiSlack")
def test_antislack_takes_one_of_several_tokens_once_a_turn():
    rivals = [seat("Italy", tokens=4), seat("Japan", tokens=2)]
    table = play_one(among("Texas", plots=["AntiSlack"] * 3, rivals=rivals), "AntiSlack", BERMUDA)
    play_one(table, "AntiSlack")
    assert (table.tokens(BERMUDA), table.tokens("Gnomes of Zurich")) == (3, 1)
    assert not table.offered("play", table.player.plots[0])
    assert not versus(seat("Italy"), "Texas", plots=["AntiSlack"]).offered("play", "AntiSlack")


@covers("False Slack")
def test_false_slack_strips_a_branch_once_a_turn():
    rival = seat("Texas*", "Japan** > Texas", "Italy*")
    table = play_one(
        versus(rival, "Canada", plots=["False Slack"] * 2, tokens=2), "False Slack", "Texas"
    )
    assert [table.tokens(each) for each in ("Texas", "Japan", "Italy", BAVARIA)] == [0, 0, 1, 1]
    assert not table.offered("play", table.player.plots[0])
    assert not versus(rival, "Canada*", plots=["False Slack"], tokens=0).offered("play")


@covers("Inherently Bogus")
def test_a_church_without_subgenius_groups_is_bogus_once_a_turn():
    def against(group):
        return versus(
            seat(group, illuminati=CHURCH, tokens=3), "Japan", plots=["Inherently Bogus"] * 2
        )

    table = play_one(against("Italy"), "Inherently Bogus")
    assert (table.tokens(CHURCH), table.offered("play"), against(SAINT).offered("play")) == (
        2,
        False,
        False,
    )


@covers(KILL_BOB)
@pytest.mark.parametrize(("dice", "gained"), [([1, 1], 1), ([6, 6], 0)])
def test_kill_bob_pays_the_killers_and_always_the_bereaved(dice, gained):
    rival = seat("Texas", f"{SAINT} > Texas", plots=[KILL_BOB] * 2, tokens=0)
    table = versus(rival, "Pentagon*", dice=dice).attack(BAVARIA, SAINT, "destroy").do("done")
    answer(table, 1, KILL_BOB).settle()
    assert (table.tokens(BAVARIA), table.tokens(BERMUDA)) == (gained, 1)
    if not gained:
        assert not chance_to_play(
            table.attack("Pentagon", SAINT, "destroy").do("done"), KILL_BOB, 1
        )
        assert table.tokens(BERMUDA) == 1


@covers("More Slack!")
def test_more_slack_comes_once_a_game_for_an_open_hand():
    table = play_one(among("Japan", plots=["More Slack!", "More Slack!", "I Lied"]), "More Slack!")
    assert (table.tokens(BAVARIA), exposed(table, 0)) == (2, ["I Lied", "More Slack!"])
    assert not table.next_turn().reach("turn").offered("play")


@covers("Repent!")
def test_repenting_gives_a_token_and_ends_the_turn():
    table = among("Texas", plots=["Repent!"], start="turn").reach("turn").play("Repent!").settle()
    assert (table.tokens(BAVARIA), table.state.turn.seat) == (2, 1)


def test_a_cancelled_plot_still_costs_the_turn():
    table = versus(seat("Pentagon*", plots=["Hoax"]), "Texas", plots=["Repent!"], start="turn")
    answer(table.reach("turn").play("Repent!"), 1, "Hoax").settle()
    assert (table.tokens(BAVARIA), table.state.turn.seat) == (1, 1)


@covers(FIST)
def test_the_fist_spends_all_slack_and_the_turn_to_remove_a_rivals():
    rival = seat("Italy", tokens=3)
    table = versus(rival, "Texas*", plots=[FIST], tokens=2).play(FIST, BERMUDA).settle()
    assert (table.tokens(BAVARIA), table.tokens(BERMUDA), table.state.turn.seat) == (0, 0, 1)
    assert versus(rival, "Texas*", plots=[FIST]).offered("play", FIST)
    assert not versus(rival, "Texas*", plots=[FIST], tokens=0).offered("play", FIST)


@covers("Time Control")
def test_time_control_gives_one_free_attack_and_leaves_tokens_only_for_plots():
    table = among("Texas", plots=["Time Control"], waiting=["Japan", "Canada"])
    table.play("Time Control").settle().attack(BAVARIA, "Japan").settle()
    assert (table.tokens(BAVARIA), table.offered("buy", BAVARIA)) == (1, True)
    assert not (table.offered("lead", BAVARIA) or table.offered("buy_group"))
    assert table.next_turn().reach("turn").offered("buy_group")


def test_time_control_needs_no_token_but_an_illuminati_that_has_not_acted():
    table = Table("Texas", plots=["Time Control"], targets=["Japan"], tokens=0, dice=[1, 1])
    assert table.play("Time Control").attack(BAVARIA, "Japan").roll().zone("Japan") == "structure"
    assert not among("Japan", plots=["Time Control"]).do("buy_group").settle().offered("play")


def test_a_deal_names_the_token_and_not_its_illuminati():
    table = versus(seat("Italy"), "Japan", plots=["Slackfusion"]).play("Slackfusion").settle()
    table.do("deal", option=1).do("toggle", BAVARIA).do("offer")
    words = DealWords("inwo", SimpleNamespace(name=str))
    assert words.goods(terms.offered_to(table.state, 1).gives) == f"a token of {BAVARIA}"
