"""What promises mean in INWO (N20.3)."""

import pytest

from game.gate.dealing.temptations import Conscience
from game.rules.core.decisions import Choice
from game.rules.core.pledges import NO_PLEDGE, Pledge
from tests.support.inwo_rivals import Rivals, seat
from tests.support.promises import WithLedger


class Talks(WithLedger, Rivals):
    def __init__(self, plot="Hoax", dice=(6, 6), target="Mossad", lead="Pentagon", plots=("Hoax",)):
        super().__init__(
            seat(f"{lead}*", plots=list(plots)),
            seat("Japan", {"name": target, "master": "Japan"}, plots=["Hoax"]),
            seat("C.I.A.*", plots=[plot]),
            dice=list(dice),
        )
        self._opening, self._target = self.state.copy(), target

    def pledge(self, party, *terms):
        self.events += self.game.apply(Pledge(*terms).choice(party))
        return self

    def contest(self):
        """Seat 0 attacks seat 1, and seat 2 has the floor."""
        return self.attack("Pentagon", self._target, "destroy", aid=[self.root]).do("done").to(2)

    @property
    def root(self):
        return self.state.card(self.state.players[0].illuminati).name

    def agree(self):
        return self.do("offer").do("accept").until("attack", "turn")


def test_a_plot_for_staying_out_is_a_deal_inside_an_attack_and_reopens_it():
    table = Talks().contest().do("deal", option=0).pledge("give", "stay_out").do("offer")
    table.do("toggle", table.state.players[0].plots[0]).agree()
    assert table.hand(2) == ["Hoax", "Hoax"]
    assert set(table.decision.seats) == {0, 1, 2}
    assert table.settle().verdicts == [(2, "stay_out", "kept")]


def test_joining_in_breaks_a_promise_to_stay_out():
    table = Talks().contest().do("deal", option=0).pledge("give", "stay_out").agree()
    table.to(2).do("oppose", "C.I.A.").do("done")
    assert table.verdicts == [(2, "stay_out", "broken")]


@pytest.mark.parametrize(("beyond_its_power", "left"), [(0, []), (1, [1])])
def test_what_is_put_in_is_counted_in_power(beyond_its_power, left):
    table = Talks().contest()
    power = table.state.card(table.key("C.I.A.")).power
    table.do("deal", option=1).pledge("give", "oppose", power + beyond_its_power).agree()
    table.to(2).do("oppose", "C.I.A.").do("done")
    assert [each.owed for each in table.ledger.promises] == left


@pytest.mark.parametrize(("needed_after", "outcome"), [(1, "lapsed"), (2, "broken")])
def test_aid_that_would_leave_an_attack_hopeless_is_not_owed(needed_after, outcome):
    table = Talks(lead="Joggers", target="Pentagon").attack("Joggers", "Pentagon", "destroy")
    needed = table.do("done").named("attack_declared")[-1]["needed"]
    table.to(2).do("deal", option=0).pledge("give", "aid", needed_after - needed).agree()
    assert table.settle().verdicts == [(2, "aid", outcome)]


def test_a_refused_price_for_staying_out_is_a_threat_which_hindering_carries_out():
    table = Talks().contest().do("deal", option=0).pledge("give", "stay_out").pledge("ask", "peace")
    assert table.do("offer").do("cancel").ledger.stands_threatened(2, 0, "stay_out")
    table.to(2).do("oppose", "C.I.A.").do("done")
    assert [each.fate for each in table.ledger.threats] == ["carried_out"]


def test_an_offer_to_stay_out_that_asks_nothing_aloud_is_no_threat():
    table = Talks().contest().do("deal", option=0).pledge("give", "stay_out")
    assert table.do("offer").do("cancel").ledger.threats == ()


def _warned_of(table, verb):
    conscience = Conscience(2, table.state.view(2), table.ledger)
    return [each.promise.kind for each in conscience.of_choice(Choice(verb))]


def test_passing_is_no_breach_once_the_promised_tokens_have_been_picked():
    table = Talks(target="Flat Earthers").attack("Pentagon", "Flat Earthers", "destroy").do("done")
    table.to(2).do("deal", option=1).pledge("give", "oppose", 1).agree().to(2)
    assert _warned_of(table, "done") == ["oppose"]
    assert _warned_of(table.do("oppose", "C.I.A."), "done") == []


@pytest.mark.parametrize(("target", "clashes"), [("Flat Earthers", ["oppose"]), ("Mossad", [])])
def test_being_bought_off_clashes_with_a_promise_to_oppose_unless_the_attack_is_hopeless(
    target, clashes
):
    table = Talks(target=target).contest().do("deal", option=1).pledge("give", "oppose", 6).agree()
    table.to(0).do("deal", option=2).pledge("ask", "stay_out").do("offer")
    assert _warned_of(table, "accept") == clashes


def test_an_attack_breaks_peace():
    table = Talks().do("deal", option=1).pledge("give", "peace").agree().contest()
    assert table.verdicts == [(0, "peace", "broken")]


def test_a_changed_promise_is_a_counter_offer():
    table = Talks().do("deal", option=1).pledge("ask", "peace").do("offer")
    assert table.offered("accept")
    assert not table.pledge("ask", "peace").offered("accept")
    assert table.pledge("ask", *NO_PLEDGE).offered("accept")


def test_a_promise_is_heard_by_all_but_only_once_it_is_offered():
    table = Talks().do("deal", option=1).pledge("give", "peace")
    assert [table.state.view(each).deal.pledge_of(0) for each in (1, 2)] == [NO_PLEDGE] * 2
    assert table.do("offer").state.view(2).deal.pledge_of(0) == Pledge("peace")
    assert table.named("deal")[0]["pledges"] == [{"seat": 0, "kind": "peace", "amount": 0}]


def test_a_deal_of_cards_alone_is_told_as_it_always_was():
    table = Talks().do("deal", option=1)
    table.do("toggle", table.state.players[0].plots[0]).do("offer")
    assert table.named("deal")[0].keys() == {"event", "seat", "rival", "reason", "reveals"}


def test_a_deal_emptied_of_its_only_card_ends_unasked_as_in_released_games():
    table = Rivals(seat("Pentagon*", plots=["Hoax"]), seat(), seat("C.I.A.*"))
    for player in table.state.players:
        table.state.tokens.pop(player.illuminati, None)
    table.state.tokens.pop(table.key("Pentagon"))
    plot = table.state.players[0].plots[0]
    table.do("deal", option=1).do("toggle", plot).do("offer").do("toggle", plot)
    assert table.state.deal is None


def bought_off(plot, dice=(6, 6)):
    table = Talks(plot, dice, "Flat Earthers").contest()
    return table.do("deal", option=0).pledge("give", "stay_out").agree()


@pytest.mark.parametrize(
    ("plot", "dice", "outcome"),
    [
        ("Murphy's Law", (1, 1), "broken"),
        ("Time Warp", (1, 1, 6, 6), "broken"),
        ("Bribery", (6, 6), "kept"),
    ],
)
def test_to_tamper_with_the_roll_is_to_take_a_side(plot, dice, outcome):
    table = bought_off(plot, dice).reach("rolled", 2).play(plot)
    assert table.settle().verdicts == [(2, "stay_out", outcome)]


@pytest.mark.parametrize("leads", [True, False])
def test_to_cancel_an_attackers_action_is_to_hinder(leads):
    table = bought_off("Are We Having Fun Yet?").to(2)
    table.play("Are We Having Fun Yet?", way=1, pick="Pentagon" if leads else table.root)
    assert table.settle().verdicts == [(2, "stay_out", "broken")]


OIL = "Multinational Oil Companies"


def hired_to_oppose(lead):
    table = Talks(lead=lead)
    table.attack(lead, "Mossad", "destroy", aid=[table.root]).do("done")
    return table.to(2).do("deal", option=1).pledge("give", "oppose", 20).agree()


@pytest.mark.parametrize(("is_barred", "outcome"), [(False, "broken"), (True, "lapsed")])
def test_a_promise_lapses_if_the_oil_companies_shut_its_maker_out(is_barred, outcome):
    table = hired_to_oppose(OIL)
    if is_barred:
        table.to(0).play(OIL, rival=2)
    assert table.settle().verdicts == [(2, "oppose", outcome)]


@pytest.mark.parametrize(("is_privileged", "outcome"), [(False, "broken"), (True, "lapsed")])
def test_n14_2_a_promise_lapses_if_a_privilege_keeps_its_maker_out(is_privileged, outcome):
    table = Talks(plots=["Privileged Attack"]).do("deal", option=2).pledge("ask", "support", 2)
    table.agree().attack("Pentagon", "Mossad", "destroy", aid=[table.root])
    if is_privileged:
        table.play("Privileged Attack")
    if table.offered("done"):
        table.do("done")
    assert table.settle().verdicts == [(2, "support", outcome)]


@pytest.mark.parametrize(("turns_done", "outcomes"), [(0, ["lapsed"]), (1, [])])
def test_n2_8_support_lapses_as_an_attack_in_a_first_turn_is_declared(turns_done, outcomes):
    table = Talks().do("deal", option=2).pledge("ask", "support", 2).agree()
    for state in (table.state, table._opening):
        state.players[0].turns_done = turns_done
    table.attack("Pentagon", "Mossad", "destroy").do("done")
    assert [outcome for *_, outcome in table.verdicts] == outcomes
