"""Trust, grudges, betrayal and patience."""

from game.bots.manners import PATIENCE, Manners
from game.bots.temperament import EVEN, Temperament
from game.diplomacy.bookkeeping import Books
from game.diplomacy.promises import Promise
from game.rules.core.pledges import Pledge

ME, OTHER, THIRD = 0, 1, 2


def books():
    kept = Books()
    kept.begin_turn(1, 1, ME)
    return kept


def manners(kept, temperament=EVEN, seed=0):
    return Manners(ME, seed, temperament, kept.ledger)


def betrayal_of(victim):
    kept = books()
    kept.promise(OTHER, victim, Pledge("peace"))
    kept.harm(OTHER, victim, "attack")
    return kept


def test_a_betrayer_is_doubted_by_all_and_never_again_believed_by_the_victim():
    trust = [manners(each).trust(OTHER) for each in (books(), betrayal_of(THIRD), betrayal_of(ME))]
    assert trust[0] > 0.5 > trust[1] > trust[2] == 0


def test_no_number_of_cheap_promises_mends_a_name():
    kept = betrayal_of(THIRD)
    for turn in range(2, 30):
        kept.promise(OTHER, ME, Pledge("peace"))
        kept.begin_turn(turn, turn, OTHER)
        kept.end_turn()
    assert manners(kept).trust(OTHER) < 0.5


def test_a_second_promise_is_worth_nothing_while_the_first_is_open():
    kept = books()
    kept.promise(OTHER, ME, Pledge("payment", 5))
    assert manners(kept).credit(OTHER) == 0 < manners(kept).credit(THIRD)


def test_a_grudge_lasts_by_temperament_and_no_gift_ends_it():
    kept = betrayal_of(ME)
    kept.begin_turn(13, 4, ME)
    kept.give(OTHER, ME, 50)
    assert manners(kept, Temperament(grudges=1)).grudge(OTHER) == 1
    assert manners(kept, Temperament(grudges=0.1)).grudge(OTHER) < 0.05
    assert manners(kept, Temperament(grudges=1)).grudge(THIRD) == 0


def test_a_score_stands_until_the_turn_after_it_has_struck_back():
    kept = betrayal_of(ME)
    kept.begin_turn(2, 1, THIRD)
    kept.harm(ME, OTHER, "hinder")
    kept.harm(THIRD, ME, "hinder")
    kept.begin_turn(3, 2, ME)
    kept.harm(ME, OTHER, "attack")
    assert [manners(kept).has_score_to_settle(each) for each in (OTHER, THIRD)] == [True, False]
    kept.begin_turn(4, 2, OTHER)
    assert not manners(kept).has_score_to_settle(OTHER)
    kept.harm(OTHER, ME, "attack")
    assert manners(kept).has_score_to_settle(OTHER)


def test_betrayal_goes_by_honesty_and_the_stakes():
    def betrayals(honesty, stakes):
        each = (manners(books(), Temperament(honesty=honesty), seed) for seed in range(50))
        return sum(one.would_betray([Promise(ME, OTHER, "peace")], stakes) for one in each)

    assert betrayals(0, 0) == betrayals(1, 0.4) == 0
    assert betrayals(0.9, 0.01) == 0 < betrayals(0.3, 0.01) < 25 < betrayals(0, 0.01) < 50
    assert 0 < betrayals(0.5, 0.4) < betrayals(0.5, 0.6) < betrayals(0, 0.4) == 50


def test_only_the_unforgiving_shun_a_betrayer_and_they_say_why():
    kept = betrayal_of(ME)
    bitter, easy = (manners(kept, Temperament(grudges=each)) for each in (1, 0.05))
    assert (bitter.shuns(OTHER), bitter.shuns(THIRD), easy.shuns(OTHER)) == (True, False, False)
    assert bitter.on_refusing(OTHER).reason == "betrayed"


def test_a_promise_that_is_asked_for_again_is_no_more_likely_to_be_kept():
    first, again = (Promise(ME, OTHER, "peace", turn=n, round=2, deal=n) for n in (5, 6))
    assert manners(books()).price_of(first) == manners(books()).price_of(again)


def test_each_refusal_raises_the_price_until_patience_ends_and_a_round_of_quiet_restores_it():
    kept, markups = books(), []
    for _ in range(PATIENCE):
        assert not manners(kept).is_nagged_by(OTHER)
        markups.append(manners(kept).markup(OTHER))
        kept.offer(OTHER, ME)
        kept.answer(accepted=False)
    assert 1 == markups[0] < markups[1]
    assert manners(kept).on_refusing(OTHER).reason == "nagged"
    assert not manners(kept).is_nagged_by(THIRD)
    kept.begin_turn(5, 2, ME)
    assert manners(kept).is_nagged_by(OTHER)
    kept.begin_turn(9, 3, ME)
    assert manners(kept).markup(OTHER) == 1


def test_haggling_that_ends_in_a_deal_is_not_nagging():
    kept = books()
    for accepted in (True, False):
        kept.offer(OTHER, ME)
        kept.offer(ME, OTHER)
        kept.answer(accepted=accepted)
        assert manners(kept).failed_offers(OTHER, ME) == (0 if accepted else 1)


def test_each_toll_that_it_pays_makes_that_seat_s_next_threat_worth_less():
    kept, fears = books(), []
    for _ in range(3):
        fears.append(manners(kept).fear(OTHER))
        kept.begin_attack(ME, None, "Texas")
        kept.promise(OTHER, ME, Pledge("stay_out"))
        kept.end_attack(10, privileged=False)
    assert manners(kept).fear(THIRD) == fears[0] > fears[1] > fears[2]
