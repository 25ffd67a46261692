"""INWO's schemer: what it keeps against a claim, what it will trade, its word and its talk."""

from collections import Counter
from math import inf

import pytest

from game.bots.inwo.rivals import holdings, motives, moves
from game.bots.inwo.rivals.pricing import Pricing
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.manners import Manners
from game.bots.roster import seated_bot
from game.bots.temperament import EVEN
from game.content.modes import set_up
from game.diplomacy.clerk import Clerk
from game.diplomacy.ledger import BLANK
from game.lab.bot_game import BotGame
from game.rules.core.decisions import Choice
from game.rules.core.pledges import Pledge
from game.rules.inwo.state_parts import NOBODY, Deal
from tests.support.inwo import BLANK_PLOT
from tests.support.inwo_rivals import Rivals, seat

BOOST, ROOT_BOOST, STOPPER = "Martial Law", "Swiss Bank Account", "Interesting Times"
PEACE = Pledge("peace")


class Company:
    """A table at which some seats are schemers. The others pass, unless a test moves them."""

    def __init__(self, *seats, bots, temperament=EVEN, name="schemer", **keys):
        self.table = Rivals(*seats, **keys)
        self._clerk, self.remarks = Clerk(self.table.state), []
        self._bots = {n: seated_bot("inwo", name, 1, n, temperament) for n in bots}

    @property
    def ledger(self):
        return self._clerk.read(self.table.events)

    @property
    def said(self):
        return [(each.reason, each.about) for each in self.remarks]

    def step(self):
        table, floor = self.table, self.table.floor
        choice = table.decision.choices[0]
        if bot := self._bots.get(floor):
            bot.hear(self.ledger)
            choice = bot.choose(table.state.view(floor), table.decision.for_seat(floor))
            self.remarks += [bot.remark] if bot.remark else []
        table.events += table.game.apply(choice)

    def finish_turn(self):
        turn = self.table.state.turn.number
        while self.table.decision and self.table.state.turn.number == turn:
            self.step()
        return self.table

    def let_bots_move(self):
        while self.table.floor in self._bots:
            self.step()

    def offer(self, to, *cards, give=None, ask=None):
        """Whether it is accepted as it stands. A counter-offer is left on the table."""
        table, deals = self.table, self.ledger.deals
        table.do("deal", option=to)
        for card in cards:
            table.do("toggle", card)
        for party, pledge in (("give", give), ("ask", ask)):
            table.events += table.game.apply(pledge.choice(party)) if pledge else []
        table.do("offer")
        self.let_bots_move()
        if self.ledger.deals == deals:
            return False
        table.settle()
        return True


def test_n19_3_it_cures_a_paralysis_to_save_its_claim():
    def winners(name):
        seats = seat("Texas", "Japan"), seat("Dentists", plots=["Cat Juggling"]), seat("Joggers")
        company = Company(*seats, bots=[0], name=name, options={"basic_goal": 3})
        company.table.do("end_turn").reach("claim").do("claim").reach("response", 1, "claim")
        company.table.play("Cat Juggling", "Japan")
        outcome = company.finish_turn().state.outcome
        return outcome and outcome.winners

    assert (winners("greedy"), winners("schemer")) == (None, (0,))


def test_n5_5_with_no_stopper_in_hand_it_buys_plots_against_a_claim():
    rival = seat("Dentists", plot_deck=[STOPPER])
    company = Company(
        seat("Texas", "Japan"), rival, seat("Joggers"), bots=[1], options={"basic_goal": 3}
    )
    company.table.do("end_turn").reach("claim").do("claim")
    assert company.finish_turn().state.outcome is None


def first_choices(*seats, **keys):
    """What the schemer in the first seat means to do in its main phase."""
    table = Rivals(*seats, **keys)
    return seated_bot("inwo", "schemer", 1, 0).plan(table.state.view(0), table.decision)


def test_n10_8_it_risks_no_card_on_a_narrow_attack_that_bystanders_could_spoil():
    def targets(tokens):
        own = seat("Pentagon*", tokens=0, waiting=["Gun Lobby"])
        rivals = seat("Japan", tokens=tokens), seat("Druids", tokens=tokens)
        return [each.target for each in first_choices(own, *rivals) if each.verb == "attack"]

    # It needs 6 + 4 - 3, which any Illuminati's Global Power can take from it.
    assert (targets(tokens=0), targets(tokens=1)) == (["Gun Lobby"], [])


def test_at_its_goal_it_keeps_the_token_that_would_cancel_a_stopper():
    def spends_its_token(*plots):
        own = seat("Texas", "Japan", "Joggers", plots=plots, waiting=["Lawyers"])
        rivals = seat("Dentists", tokens=0), seat("Druids", tokens=0)
        return first_choices(own, *rivals, options={"basic_goal": 4})[0].verb == "lead"

    assert spends_its_token()
    assert not spends_its_token("Hoax")


def test_it_plays_nothing_into_its_own_claim_while_that_stands():
    own = seat("Texas", "Japan", "Joggers", "Mossad > Texas", "NATO > Texas", plots=[STOPPER])
    company = Company(own, seat("Dentists"), seat("Druids"), bots=[0], options={"basic_goal": 3})
    company.table.do("end_turn").reach("claim").do("claim")
    state = company.finish_turn().state
    assert (state.outcome.winners, state.players[0].plots) == ((0,), (STOPPER,))


def test_h1_it_turns_on_the_seat_that_holds_a_goal_and_says_so():
    seats = (
        seat("Texas*", tokens=0, waiting=["Pentagon"]),
        seat("Japan", "Gun Lobby > Japan", tokens=0),
        seat("Joggers", tokens=0),
    )
    options = {"basic_goal": 3, "hold_to_win": True}
    company = Company(*seats, bots=[0], options=options, dice=[1, 1])
    assert company.finish_turn().owner("Gun Lobby") == 0
    assert company.said == [("leader", 1)]


def market(**keys):
    """The first seat is a person's, with cards of little use to the schemer in the second."""
    person = seat("Dentists", plots=[BLANK_PLOT] * 4)
    bot = seat("Texas*", "Mossad > Texas", plots=[BOOST, STOPPER], exposed=[BOOST, STOPPER])
    return Company(person, bot, seat("Joggers"), bots=[1], **keys)


def test_it_takes_a_gift_with_thanks():
    company = market()
    assert company.offer(1, BLANK_PLOT)
    assert company.said == [("thanks", 0)]


@pytest.mark.parametrize("wanted", ["Texas", "Mossad", BOOST, STOPPER])
def test_neither_a_heap_of_poor_cards_nor_a_promise_buys_a_good_card(wanted):
    company = market(temperament=EVEN._replace(greed=0))
    heap = company.table.state.players[0].plots
    assert not company.offer(1, wanted, *heap, give=PEACE)


def test_asking_again_and_again_is_called_nagging():
    company = market()
    assert [company.offer(1, "Texas") for _ in range(3)] == [False] * 3
    assert company.said == [("too_dear", 0), ("too_dear", 0), ("nagged", 0)]


def contested(**keys):
    """Texas needs 8 against the Pentagon, which the schemer's Illuminati can take from it."""
    person = seat(
        "Texas*", "Germany", tokens=0, plots=[BOOST], exposed=[BOOST], waiting=["Pentagon"]
    )
    seats = person, seat("Japan"), seat("Dentists", "China", tokens=0)
    company = Company(*seats, bots=[1], dice=[3, 3], **keys)
    company.table.attack("Texas", "Pentagon").do("done")
    return company


@pytest.mark.parametrize(("greed", "wants_the_plot"), [(0, False), (1, True)])
def test_it_names_a_price_for_staying_out_and_hinders_if_refused(greed, wants_the_plot):
    company = contested(temperament=EVEN._replace(greed=greed))
    company.let_bots_move()
    deal, in_sight = company.table.state.deal, company.table.state.exposed
    assert deal.pledges == (Pledge("stay_out"), PEACE)
    assert [card in in_sight for card in deal.cards] == [True] * wants_the_plot
    assert company.finish_turn().owner("Pentagon") != 0
    assert company.said[0] == ("threat", 0)


@pytest.mark.parametrize("honesty", [0, 1])
def test_it_neither_pays_for_nor_owns_up_to_a_promise_that_could_change_nothing(honesty):
    """The Pentagon's 6 and 8 for alignments, with 10 of aid, leave 17 against a Resistance of 7."""
    hireling = seat("Texas*", tokens=0, plots=[BLANK_PLOT])
    seats = seat("Pentagon*", waiting=["Mossad"]), hireling, seat("Dentists")
    company = Company(*seats, bots=[1], temperament=EVEN._replace(honesty=honesty), dice=[3, 3])
    table = company.table.attack("Pentagon", "Mossad", aid=["Bavarian Illuminati"]).do("done")
    table.to(1).do("deal", option=0)
    table.events += table.game.apply(Pledge("oppose", 1).choice("give"))
    table.do("offer").do("accept")
    company.finish_turn()
    assert [each.outcome for each in company.ledger.verdicts] == ["lapsed"]
    assert table.tokens("Texas") == 1
    assert ("betrays", 0) not in company.said


def test_it_stays_out_once_it_has_been_paid():
    company = contested()
    company.let_bots_move()
    company.table.do("accept")
    assert company.finish_turn().owner("Pentagon") == 0


@pytest.mark.parametrize(
    ("greed", "bargains", "fates"), [(1, True, ["carried_out"]), (1, False, []), (0, True, [])]
)
def test_the_greedy_make_good_a_threat_at_a_loss_but_only_where_rivals_bargain(
    greed, bargains, fates
):
    person = seat("Texas*", tokens=0, waiting=["Joggers"], plots=[BLANK_PLOT])
    seats = (
        person,
        seat("Italy*", plots=[BLANK_PLOT]),
        seat("Dentists", "China", "Druids", tokens=0),
    )
    company = Company(*seats, bots=[1], temperament=EVEN._replace(greed=greed), dice=[3, 3])
    if bargains:
        company.offer(2, give=PEACE)
        company.table.do("cancel")
    company.table.attack("Texas", "Joggers").do("done")
    company.finish_turn()
    assert [each.fate for each in company.ledger.threats] == fates
    assert any(each.kind == "hinder" for each in company.ledger.deeds) is bool(fates)


def test_the_greedy_want_more_for_what_costs_them_more():
    def surcharge(card):
        table = Rivals(
            seat("Dentists"), seat("Texas", plots=[STOPPER, BLANK_PLOT]), seat("Joggers")
        )
        deal, margins = Deal((0, 1), (table.key(card),)), []
        for greed in (0, 1):
            manners = Manners(1, 1, EVEN._replace(greed=greed), BLANK)
            margins.append(Pricing(Rivalry(table.state.view(1), manners), 0).margin_for(deal))
        return margins[1] - margins[0]

    assert surcharge(STOPPER) > surcharge(BLANK_PLOT) > 0


def truce(honesty):
    """A promise of peace is bought, and then the person leaves a branch open to the schemer."""
    person = seat("Japan", "Gun Lobby > Japan", "Mossad > Gun Lobby", tokens=0, plots=[BOOST])
    bot, leader = seat("Texas*", "Pentagon*"), seat("Dentists", "Joggers", "Druids")
    company = Company(
        person,
        bot,
        leader,
        bots=[1],
        temperament=EVEN._replace(honesty=honesty),
        dice=[1, 1] * 4,
    )
    assert company.offer(1, BOOST, ask=PEACE)
    company.finish_turn()
    company.finish_turn()
    return company


def test_an_honest_one_keeps_the_peace_and_a_faithless_one_breaks_it_and_says_so():
    honest, faithless = truce(honesty=1), truce(honesty=0)
    assert [each.outcome for each in honest.ledger.verdicts] == ["kept"]
    assert [each.outcome for each in faithless.ledger.verdicts] == ["broken"]
    assert ("betrays", 0) in faithless.said


def test_whoever_has_betrayed_it_is_told_so_and_not_believed_again():
    person = seat("Texas*", plots=[BLANK_PLOT])
    bot = seat("Japan", "Gun Lobby > Japan")
    company = Company(person, bot, seat("Joggers"), bots=[1], dice=[6, 6])
    assert company.offer(1, give=PEACE)
    company.table.attack("Texas", "Gun Lobby").do("done")
    while company.table.asked != "turn":
        company.step()
    assert not company.offer(1, give=PEACE, ask=PEACE)
    assert ("betrayed", 0) in company.said


@pytest.mark.slow
def test_no_schemer_makes_a_seat_two_offers_in_a_round():
    game = BotGame.dealt(set_up("inwo", {"preset": "evening"}), ["schemer"] * 4, 1)
    approaches = Counter(
        (game.state.turn.round, decision.seats[0], choice.option)
        for decision, choice in game.moves()
        if choice.verb == "deal"
    )
    assert set(approaches.values()) == {1}


def test_it_never_names_a_card_that_it_picks_in_secret():
    table = Rivals(seat("Pentagon", resources=["The Holy Grail"]), seat("Japan"), seat())
    (play,) = (each for each in table.decision.offers("play") if "Grail" in each.card)
    plan = (play, Choice("pick", table.key("Japan")))
    assert motives.victim_of(table.state.view(0), table.decision, plan) == (NOBODY, "")


HOLD = {"basic_goal": 3, "hold_to_win": True}


def test_h1_it_stops_a_seat_that_claims_first_rather_than_reach_its_own_goal():
    seats = (
        seat("Texas*", tokens=0, waiting=["Joggers"]),
        seat("Druids", tokens=0),
        seat("Japan", "Gun Lobby > Japan", tokens=0),
    )
    company = Company(*seats, bots=[0], options=HOLD, dice=[1, 1])
    while not company.table.state.attack:
        company.step()
    assert company.table.state.controller(company.table.state.attack.target) == 2


@pytest.mark.parametrize(("holder", "strikes"), [(1, True), (2, False)])
def test_h1_a_blow_for_this_turn_is_spent_only_on_the_seat_that_claims_next(holder, strikes):
    seats = [seat("Parade Organizers*", tokens=0), seat(tokens=0), seat(tokens=0)]
    seats[holder] = seat("W.I.T.C.H.", illuminati="Discordian Society", tokens=0)
    table = Rivals(*seats, options=HOLD)
    judge = Rivalry(table.state.view(0), Manners(0, 1, EVEN, BLANK))
    assert bool(moves.best(moves.plays(judge, table.decision)).plan) is strikes


def test_it_bargains_with_an_onlooker_whose_tokens_could_deny_it_its_goal():
    bot = seat("Texas*", "Dentists", "Joggers", waiting=["Pentagon"], plots=[BLANK_PLOT])
    bot["illuminati"] = "The Network"
    seats, options = (bot, seat("Japan*"), seat(tokens=0)), HOLD | {"basic_goal": 5}
    company = Company(*seats, bots=[0], options=options, dice=[1, 1])
    while not (company.table.asked == "haggle" and company.table.floor == 1):
        assert company.table.state.turn.seat == 0
        company.step()
    assert company.table.state.deal.pledge_of(1) == PEACE
    assert company.table.state.attack is None


def test_it_counters_by_striking_out_what_it_will_not_sell():
    person = seat("Dentists", plots=[STOPPER])
    company = Company(person, seat("Texas*", "Mossad > Texas"), seat("Joggers"), bots=[1])
    assert not company.offer(1, STOPPER, "Mossad")
    assert company.table.state.deal.cards == (company.table.key(STOPPER),)
    assert company.table.state.deal.pledge_of(1) == PEACE


def test_it_says_when_a_plot_that_it_cannot_see_might_do():
    company = Company(seat("Dentists", plots=[STOPPER]), seat("Texas"), seat("Joggers"), bots=[1])
    company.offer(1, ask=PEACE)
    assert company.said == [("sweeten", 0)]


def test_h1_a_goal_is_worth_less_while_a_rival_holds_one_that_will_be_claimed_sooner():
    def worth_of_its_goal(*rivals_groups):
        table = Rivals(seat("Texas*"), seat("Druids"), seat(*rivals_groups), options=HOLD)
        return Rivalry(table.state.view(0), Manners(0, 1, EVEN, BLANK)).nearness(0, 0)

    assert worth_of_its_goal("Japan", "Mossad") < worth_of_its_goal("Japan")


def test_n11_1_its_takeover_leaves_open_the_last_arrow_of_the_card_that_must_lead():
    """Only the Illuminati can use the Plot, and it has one open arrow."""
    groups = "Dentists", "Boy Sprouts", "Red Cross"
    own = seat(*groups, waiting=["Texas", "Italy"], plots=[ROOT_BOOST])
    seats = own, seat(tokens=0), seat(tokens=0)
    keys = {"start": "turn", "dice": [3, 4] * 3, "options": {"basic_goal": 6}}
    state = Company(*seats, bots=[0], name="search", **keys).finish_turn().state
    masters = {state.master_of("Texas"), state.master_of("Italy")}
    assert state.outcome.winners == (0,)
    assert masters == {"Red Cross", state.players[0].illuminati}


@pytest.mark.parametrize("card", [ROOT_BOOST, "Hoax", STOPPER, "Upheaval!"])
def test_a_plot_that_any_seat_can_use_is_prized_above_a_boost_that_fits_no_group(card):
    table = Rivals(seat("Joggers", plots=[card, BOOST]), seat(), seat())
    judge = Rivalry(table.state.view(0), Manners(0, 1, EVEN, BLANK))
    assert holdings.worth(judge, card) > holdings.worth(judge, BOOST)


@pytest.mark.parametrize(("round_", "sells"), [(1, False), (2, True)])
def test_n2_8_it_sells_no_peace_to_a_seat_that_it_could_not_attack_anyway(round_, sells):
    table = Rivals(seat("Texas"), seat("Dentists"), seat("Japan"), turn=round_)
    pricing = Pricing(Rivalry(table.state.view(1), Manners(1, 1, EVEN, BLANK)), 2)
    assert (pricing.worth(Deal((1, 2)).with_pledge(1, PEACE)) > -inf) is sells
