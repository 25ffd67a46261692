"""A move that would break a person's promise, or help a rival win. They are told, and may go on."""

from typing import Literal, NamedTuple

from game.diplomacy.ledger import Act, Ledger
from game.diplomacy.promises import Promise
from game.gate.dealing.bargains import needed_now
from game.gate.dealing.terms import Terms, View, offered_to, owner_of
from game.gate.move_words import rival_of
from game.gate.moves import WholeMove
from game.gate.sight import Stakes
from game.rules.classic.rivals.contest import purses
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import Verb
from game.rules.inwo.state import State as InwoState

# Each makes public an attack that has only been drafted.
_DECLARING: tuple[Verb, ...] = ("declare", "privilege", "buy_privilege", "done")


class Breach(NamedTuple):
    act: Act | Literal["accept"]
    promise: Promise


class Boon(NamedTuple):
    # Whether the seat would keep a goal that it meets, or reach one.
    kind: Literal["keeps", "reaches"]
    seat: int


def boon_to_a_winner(offer: Terms, stakes: Stakes) -> Boon | None:
    """What the promise that an offer asks for would do in the attack under way."""
    asked, attacker, defender = offer.takes.pledge.kind, stakes.attacker, stakes.defender
    spared = offer.by if asked == "stay_out" else None
    favoured = {"aid": attacker, "oppose": defender}.get(asked, spared)
    if favoured is None or favoured == offer.to:
        return None
    if favoured == defender and stakes.stops_a_win:
        return Boon("keeps", favoured)
    # A goal that is already being held would be claimed before the attacker's.
    is_the_lesser_evil = stakes.stops_a_win and stakes.turns_to_hold
    if favoured == attacker and stakes.wins and not is_the_lesser_evil:
        return Boon("reaches", favoured)
    return None


class Conscience(NamedTuple):
    seat: int
    view: View
    ledger: Ledger

    def of_question(self, decision: Decision) -> list[Breach]:
        if not self.ledger.made_by(self.seat):
            return []
        found = (each for choice in decision.choices for each in self.of_choice(choice))
        return list(dict.fromkeys(found))

    def of_move(self, move: WholeMove) -> list[Breach]:
        if move.kind == "back":
            return self._if("aid")
        if move.kind == "oppose":
            return self._if("oppose")
        return self._if("attack", owner_of(self.view, move.target))

    def of_choice(self, choice: Choice) -> list[Breach]:
        if self.view.deal:
            return self.of_accepting() if choice.verb == "accept" else []
        if self.ledger.contest:
            return self._in_an_attack(choice)
        if self.view.attack:
            victim = owner_of(self.view, self.view.attack.target)
            return self._if("attack", victim) if choice.verb in _DECLARING else []
        if choice.verb in ("end_turn", "pass") and self.seat == self.ledger.seat:
            return self._if("end_turn")
        if choice.verb == "rival":
            return self._if("attack", rival_of(choice))
        return self._if("attack", owner_of(self.view, choice.card)) if choice.verb == "pick" else []

    def of_accepting(self) -> list[Breach]:
        """The offer may ask for a promise that clashes with another, or for money that is owed."""
        offer = offered_to(self.view, self.seat)
        kind, amount = offer.takes.pledge
        new = Promise(self.seat, offer.by, kind, amount)
        is_about_an_attack = kind and self.view.attack
        clashing = (
            self.ledger.clashing_with(new, needed_now(self.view)) if is_about_an_attack else []
        )
        cost = offer.takes.money - offer.gives.money
        unpaid = [
            each for each in self.ledger.made_by(self.seat) if self._starves(each, cost, offer.by)
        ]
        return [Breach("accept", each) for each in (*clashing, *unpaid)]

    def _starves(self, promise: Promise, cost: int, payee: int) -> bool:
        """Whether it could be paid now, but not after that cost, with no income to come first."""
        view, ledger = self.view, self.ledger
        if not isinstance(view, ClassicState):
            return False
        if promise.side_due(ledger.contest) and not ledger.is_needless(promise, needed_now(view)):
            means = sum(map(view.treasury, dict(purses(view, self.seat))))
        elif promise in ledger.would_break(self.seat, "end_turn") and promise.to != payee:
            means = view.treasury(view.players[self.seat].illuminati)
        else:
            return False
        return means - cost < promise.owed <= means

    def of_passing(self) -> list[Breach]:
        """As the ledger would judge it, once the tokens that the seat has picked are spent."""
        ledger = self.ledger
        if not (self.view.attack and ledger.would_break(self.seat, "pass")):
            return []
        needed = needed_now(self.view)
        if picked := needed - needed_now(_without_picks(self.view, self.seat)):
            ledger = ledger.once_put_in(self.seat, "aid" if picked > 0 else "oppose", abs(picked))
        return [Breach("pass", each) for each in ledger.would_default_on(self.seat, needed)]

    def _in_an_attack(self, choice: Choice) -> list[Breach]:
        if choice.verb in ("pass", "done"):
            return self.of_passing()
        if choice.verb == "cancel" and isinstance(self.view, ClassicState):
            return self._if("call_off")
        if choice.verb == "aid" or choice.option in ("for", "aid"):
            return self._if("aid")
        if choice.verb == "oppose" or choice.option in ("against", "oppose"):
            return self._if("oppose")
        return []

    def _if(self, act: Act, victim: int | None = None) -> list[Breach]:
        return [Breach(act, each) for each in self.ledger.would_break(self.seat, act, victim)]


def _without_picks(view: View, seat: int) -> View:
    """In INWO a seat's tokens count in the sum before its pass has spent them."""
    if not isinstance(view, InwoState):
        return view
    trial, attack = view.copy(), view.current_attack
    trial.attack = attack._replace(
        supports=tuple(each for each in attack.supports if each.spent or each.seat != seat)
    )
    return trial
