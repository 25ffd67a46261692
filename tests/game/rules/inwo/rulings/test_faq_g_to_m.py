"""The card FAQ from George Bush to Media Sensation. Each test starts with the name of its entry."""

import pytest

from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    final_strength,
    joiners,
    versus,
)
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import among, seat

CLOSE = 10
BUSH, NUKE, MARCH = "George Bush", "Terrorist Nuke", "March on Washington"
SECRETS, WORM = "Secrets Man Was Not Meant To Know", "The Internet Worm"


def test_george_bush_is_not_conservative_before_he_is_taken_over():
    table = among("Republicans*", waiting=[BUSH])
    assert not table.offered("play", BUSH)
    assert table.strength("Republicans", BUSH) == 5 - 3


def test_george_bush_is_conservative_at_his_owners_wish_but_never_once_destroyed():
    table = among(BUSH, plots=["Power to the People"], dice=[1, 1]).play(BUSH).settle()
    assert "Conservative" in table.alignments(BUSH)
    table.attack(PLAIN, BUSH, "destroy").settle()
    assert (table.zone(BUSH), table.standing["Power to the People"]["victims"][0]) == ("kills", 0)


def test_germany_loses_its_whole_attack_to_one_cancel():
    companies = "Nuclear Power Companies"
    table = versus(seat(f"{companies}*"), "Germany***", waiting=["Joggers"])
    table.attack("Germany", "Joggers", aid=["Germany", "Germany"])
    answer(table, 1, companies, "Germany").settle()
    assert table.named("attack_cancelled")
    assert (table.named("attack_rolled"), table.tokens("Germany")) == ([], 0)


def test_giant_kudzu_takes_the_token_with_which_its_target_would_defend():
    table = versus(seat("Las Vegas*", "Joggers*"), plots=["Giant Kudzu"])
    assert joiners(table.play("Giant Kudzu", "Las Vegas"), "oppose") & {"Las Vegas", "Joggers"} == {
        "Joggers"
    }
    assert table.tokens("Las Vegas") == 0


def test_hat_trick_takes_back_a_plot_that_is_discarded_once_played():
    table = among("Texas*", plots=[NUKE, "Hat Trick"], waiting=["Joggers"], dice=[1, 1])
    answer(table.attack("Texas", "Joggers").play(NUKE, "Texas", way=1), 0, "Hat Trick")
    assert table.settle().hand(0) == [table.key(NUKE)]


def test_hat_trick_takes_back_no_plot_that_was_meant_to_stay_on_the_table():
    table = among("Texas*", "Dentists", plots=["Commitment", "Hat Trick"], dice=[1, 1])
    assert not chance_to_play(table.play("Commitment", "Dentists"), "Hat Trick", 0)
    assert not chance_to_play(table.attack("Texas", "Dentists", "destroy"), "Hat Trick", 0)
    assert table.zone("Commitment") == "discards"


def test_hat_trick_saves_a_cancelled_card_but_not_its_effect():
    table = versus(seat("Las Vegas", plots=["Hoax"]), plots=["Volcano", "Hat Trick"], dice=[1, 1])
    answer(answer(table.play("Volcano", "Las Vegas"), 1, "Hoax"), 0, "Hat Trick").settle()
    assert (table.hand(0), table.named("attack_rolled")) == (["Volcano"], [])


def test_hidden_influence_makes_global_all_of_a_doubled_power():
    table = among(
        "The Mafia", resources=["Cyborg Soldiers > The Mafia"], plots=["Hidden Influence"]
    )
    table.play("Hidden Influence", "The Mafia").settle()
    assert (table.power("The Mafia"), table.global_power("The Mafia")) == (12, 12)


def test_hidden_influence_leaves_out_power_that_will_not_last():
    lasers = "Orbital Mind Control Lasers"
    table = among(
        "Democrats", "Texas", resources=[f"{lasers}*", "Clipper Chip"], plots=["Hidden Influence"]
    )
    table.play("Hidden Influence", "Democrats").settle()
    table.play(lasers, "Democrats", option="add Government").settle()
    assert (table.power("Democrats"), table.global_power("Democrats")) == (6 + 2, 6)


def test_hoax_stops_an_instant_attack():
    plague = "Plague of Demons"
    table = versus(seat("Las Vegas", plots=["Hoax"]), "Stonehenge*", plots=[plague])
    answer(table.play(plague, "Las Vegas"), 1, "Hoax").settle()
    assert (table.zone(plague), table.named("attack_rolled")) == ("discards", [])


def hoax_on_a_hoax():
    rival = seat("Las Vegas", "Texas*", "Japan*", tokens=0, plots=["Hoax", "Hoax"])
    table = versus(rival, plots=["Volcano", SECRETS], dice=[1, 1]).play("Volcano", "Las Vegas")
    return answer(answer(table, 1, "Hoax"), 0, SECRETS, price=1)


def test_hoax_cannot_rescue_its_own_players_first_hoax():
    table = hoax_on_a_hoax()
    while table.state.pending:
        assert not (table.floor == 1 and table.offered("play"))
        table.first()


def test_hoax_may_be_tried_again_on_the_plot_that_began_it():
    table = hoax_on_a_hoax().reach("attack", 1)
    assert table.play(table.state.players[1].plots[0]).settle().named("attack_rolled") == []


@pytest.mark.parametrize(("others", "allowed"), [(["Sniper"], True), ([], False)])
def test_hoax_is_paid_with_a_plot_put_back_on_an_empty_deck(others, allowed):
    table = versus(seat("Las Vegas", plots=["Hoax", *others], plot_deck=[]), plots=["Solidarity"])
    assert chance_to_play(table.play("Solidarity"), "Hoax", 1) == allowed
    if allowed:
        table.play("Hoax").settle()
        assert (table.hand(1), table.zone("Solidarity")) == ([], "discards")


@pytest.mark.parametrize(
    ("liars", "hands"),
    [
        ([1], ([], ["Italy", "Japan"])),
        ([1, 0], (["Italy", "Japan"], [])),
        ([1, 0, 1], ([], ["Italy", "Japan"])),
    ],
)
def test_i_lied_favours_whoever_played_it_last(liars, hands):
    lies = [["I Lied"] * liars.count(number) for number in (0, 1)]
    rival = seat("Joggers", waiting=["Japan"], plots=lies[1])
    table = versus(rival, "Dentists", waiting=["Italy"], plots=lies[0])
    table.do("deal", option=1).do("toggle", "Italy").do("offer").do("toggle", "Japan")
    table.do("offer").do("accept")
    for number in liars:
        table.reach("response", number, "deal").play(table.state.players[number].plots[0])
    assert (table.settle().hand(0), table.hand(1)) == hands


def test_interesting_times_score_an_unfinished_game_by_the_basic_goal_alone():
    discordia = seat("Hackers", "California", illuminati="Discordian Society")
    table = versus(
        discordia,
        "Joggers",
        "Dentists",
        "Italy",
        plots=["Interesting Times"],
        options={"round_limit": 2},
    )
    table.play("Interesting Times", way=2).until()
    assert (table.state.outcome.winners, table.state.outcome.reason) == ((0,), "limit")


def test_international_cocaine_smugglers_reach_no_personality_that_all_have_not_agreed_on():
    table = among("International Cocaine Smugglers", waiting=["Manuel Noriega", "Ollie North"])
    assert table.strength(PLAIN, "Manuel Noriega") == 10 + 4 - 2
    assert table.strength(PLAIN, "Ollie North") == 10 - 2


def test_internet_worm_discards_face_down():
    deck = ["Sniper", "Volcano", "Hoax"]
    table = versus(seat("Joggers", plot_deck=deck), plots=[WORM]).play(WORM, rival=1).settle()
    assert table.state.players[1].plot_deck == ()
    for number in range(3):
        assert not set(deck) & set(table.state.view(number).pack.cards)


def test_internet_worm_leaves_its_discards_to_be_scavenged_blind():
    deck, plans = ["Sniper", "Volcano", "Hoax"], "Stealing the Plans"
    table = versus(seat("Joggers", plot_deck=deck), "Texas*", plots=[WORM, plans])
    assert chance_to_play(table.play(WORM, rival=1), plans, 0)
    assert not set(deck) & {table.decision.card, *table.state.view(0).pack.cards}
    (prize,) = table.play(plans).settle().hand(0)
    assert prize in deck


def test_israel_ends_a_privilege_for_everybody():
    table = among(
        plots=["Privileged Attack"], waiting=["Brazil"], rivals=[seat("Israel*"), seat("Italy*")]
    )
    table.attack(PLAIN, "Brazil").play("Privileged Attack", way=2)
    assert "Italy" in joiners(answer(table, 1, "Israel", option="oppose"), "oppose")


def test_kkk_does_not_double_a_power_that_is_doubled_already():
    table = among(
        "KKK*", "Loan Sharks*", "Boy Sprouts", resources=["Cyborg Soldiers > Loan Sharks"]
    )
    strength = table.strength("KKK", "Boy Sprouts", "destroy", aid=["Loan Sharks"])
    assert strength == 2 * 2 + 2 * 3 + 4 - 1


@pytest.mark.parametrize(("leader", "defence"), [("Democrats", 0), ("Wall Street", 4)])
def test_lawyers_go_by_the_attacker_and_not_the_target(leader, defence):
    table = versus(seat("Lawyers", "Las Vegas"), f"{leader}*")
    power = {"Democrats": 6, "Wall Street": 4 + 4}[leader]
    assert table.strength(leader, "Las Vegas") == power - 1 - CLOSE - defence


def test_lawyers_do_not_take_agents_in_the_target_for_an_attacker():
    table = versus(seat("Lawyers", "Brazil"), waiting=["Brazil"]).attack(PLAIN, "Brazil")
    assert final_strength(table.do("agents")) == 10 + 10 - 3 - CLOSE


def test_libertarians_inherit_every_change_of_power_but_a_doubling():
    resources = ["Cyborg Soldiers > Texas", "Clipper Chip"]
    table = among("Libertarians", "Texas > Libertarians", resources=resources)
    assert (table.power("Texas"), table.power("Libertarians")) == (2 * 6 + 2, 6 + 2)


def test_the_magic_goes_away_takes_the_takeover_of_a_first_turn():
    plot = "The Magic Goes Away"
    table = versus(seat("Joggers", waiting=["Texas"]), "Dentists", plots=[plot], turn=1)
    table.play(plot).settle().do("end_turn").reach("takeover", 1)
    assert not table.offered("take_over")


def test_march_on_washington_pays_for_a_dictatorship():
    table = among("Italy", tokens=0, plots=[MARCH, "Dictatorship"]).play("Dictatorship", "Italy")
    assert (table.settle().power("Italy"), table.zone(MARCH)) == (3 + 2, "discards")


@pytest.mark.parametrize("plot", ["Dollars for Decency", "Grassroots Support"])
def test_march_on_washington_is_no_action_of_the_illuminati_or_of_one_certain_group(plot):
    assert not among("Dentists", tokens=0, plots=[MARCH, plot]).offered("play", plot)


def test_media_sensation_is_nobody_in_particular_and_so_not_male():
    """Against the FAQ, by which its player names a real person."""
    table = versus(seat("Media Sensation"), "Big Media*", plots=["Bimbo at Eleven"])
    table.attack("Big Media", "Media Sensation", "destroy")
    assert not table.offered("play", "Bimbo at Eleven")


def test_media_sensation_never_stands_for_somebody_who_has_a_card():
    table = versus(seat("Bjorne"), waiting=["Media Sensation"]).attack(PLAIN, "Bjorne")
    assert not table.offered("agents")
