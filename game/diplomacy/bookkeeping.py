"""Enters what the seats do in the ledger, and judges their promises by it."""

from collections.abc import Callable, Iterable

from game.diplomacy.ledger import BLANK, HARMS, Approach, Deed, DeedKind, Loss
from game.diplomacy.promises import Contest, Outcome, Promise, Side, Verdict
from game.rules.core.pledges import Pledge


class Books:
    def __init__(self) -> None:
        self.ledger = BLANK
        # The number of the event that is being entered.
        self.event = 0
        self._attacks = 0

    # Turns.

    def begin_turn(self, turn: int, round_: int, seat: int | None) -> None:
        if round_ != self.ledger.round:
            self._close_where(lambda p: p.until == "round" and round_ > p.round + 1, "lapsed")
            recent = tuple(each for each in self.ledger.approaches if each.round >= round_ - 1)
            self.ledger = self.ledger._replace(approaches=recent)
        self.ledger = self.ledger._replace(turn=turn, round=round_, seat=seat)

    def end_turn(self) -> None:
        for promise in filter(self.ledger.ends_with_this_turn, self.ledger.promises):
            self._close([promise], "kept" if promise.kind == "peace" else "broken")

    def release(self, seat: int | None = None) -> None:
        """Of all that a seat has promised or been promised; with no seat, everybody."""
        self._close_where(lambda each: seat in (None, each.maker, each.to), "lapsed")

    # Deals.

    def offer(self, by: int, to: int, *, for_a_word: bool = False) -> None:
        now = self.ledger
        is_counter = bool(now.approaches) and not now.approaches[-1].answer
        earlier = now.approaches
        if is_counter:
            earlier = (*earlier[:-1], earlier[-1]._replace(answer="countered"))
        attack = now.contest.number if now.contest else 0
        made = Approach(
            by, to, now.turn, now.round, attack, is_counter=is_counter, for_a_word=for_a_word
        )
        self.ledger = now._replace(approaches=(*earlier, made), bargainers=now.bargainers | {by})

    def answer(self, *, accepted: bool) -> None:
        now = self.ledger
        last = [
            each._replace(answer="accepted" if accepted else "refused")
            for each in now.approaches[-1:]
        ]
        approaches = (*now.approaches[:-1], *last)
        self.ledger = now._replace(approaches=approaches, deals=now.deals + accepted)

    def promise(self, maker: int, to: int, pledge: Pledge) -> None:
        now = self.ledger
        made = Promise(maker, to, pledge.kind, pledge.amount, now.turn, now.round, now.deals)
        self.ledger = now._replace(promises=(*now.promises, made))
        self._pair_peace()

    def _pair_peace(self) -> None:
        """A mutual peace ends for both at once, or one could strike while the other is bound."""
        now = self.ledger
        pair = [each for each in now.promises if each.kind == "peace" and each.deal == now.deals]
        if len(pair) < 2:
            return
        active = now.seat or 0
        later = max((each.maker for each in pair), key=lambda seat: (seat <= active, seat))
        promises = (p._replace(later_party=later) if p in pair else p for p in now.promises)
        self.ledger = now._replace(promises=tuple(promises))

    def give(self, by: int, to: int, money: int) -> None:
        """For nothing in return. The money pays off the oldest debt first."""
        self._note(by, to, "gift", money)
        for debt in self.ledger.made_by(by, to):
            if debt.kind == "payment" and money:
                self._credit(debt, money)
                money = max(money - debt.owed, 0)

    def spurn(self, by: int, to: int, money: int) -> None:
        """A creditor cannot make a debtor a liar by refusing the money."""
        debts = (each for each in self.ledger.made_by(by, to) if each.kind == "payment")
        for debt in debts:
            money -= debt.owed
            if money >= 0:
                self._close([debt], "lapsed")

    # Attacks.

    def begin_attack(self, attacker: int, defender: int | None, target: str) -> None:
        self._attacks += 1
        defender = None if defender == attacker else defender
        contest = Contest(attacker, defender, target, self._attacks)
        self.ledger = self.ledger._replace(contest=contest)
        if defender is not None:
            self.harm(attacker, defender, "attack")

    def harm(self, by: int, to: int, kind: DeedKind, amount: int = 0) -> None:
        self._close(self.ledger.would_break(by, "attack", to), "broken")
        self._note(by, to, kind, amount)

    def put_in(self, seat: int, side: Side, amount: int) -> None:
        if (contest := self.ledger.contest) is None:
            return
        self._close(self.ledger.would_break(seat, side), "broken")
        for promise in self.ledger.made_by(seat):
            if promise.side_due(contest) == side:
                self._credit(promise, amount)
        if contest.side_of(seat) is not None:
            return
        if (hurt := contest.hurt_by(side)) is not None:
            self._note(seat, hurt, "hinder", amount)
        if (helped := contest.helped_by(side)) is not None:
            self._note(seat, helped, "help", amount)

    def shut_out(self, seat: int) -> None:
        """It cannot join this attack, nor need whoever was to put in alongside it."""
        now = self.ledger
        deals = {each.deal for each in now.would_break(seat, "pass")}
        self._close_where(lambda p: p.deal in deals and bool(p.side_due(now.contest)), "lapsed")

    def call_off_attack(self, seat: int) -> None:
        """Or an attacker could sell its aid, withdraw without blame, and sell it again."""
        self._close(self.ledger.would_break(seat, "call_off"), "broken")
        self.cancel_attack()

    def cancel_attack(self) -> None:
        self._close_where(lambda each: each.until == "attack", "lapsed")
        self.ledger = self.ledger._replace(contest=None)

    def lose_target(self) -> None:
        now = self.ledger
        if now.contest and now.contest.defender is not None:
            loss = Loss(now.contest.attacker, now.contest.defender, now.round, self.event)
            self.ledger = now._replace(losses=(*now.losses, loss))

    def end_attack(self, needed: int, *, privileged: bool) -> None:
        if (contest := self.ledger.contest) is None:
            return
        self._close_where(lambda each: each.kind == "stay_out", "kept")
        unmet = [each for each in self.ledger.promises if each.side_due(contest)]
        needless = [each for each in unmet if self.ledger.is_needless(each, needed)]
        for promise in unmet:
            shut_out = privileged and contest.side_of(promise.maker) is None
            excused = promise in needless or shut_out or self._was_let_down(promise, unmet)
            self._close([promise], "lapsed" if excused else "broken")
        on_a_rival = contest.defender is not None
        now = self.ledger
        self.ledger = now._replace(contest=None, rival_attacks=now.rival_attacks + on_a_rival)

    def _was_let_down(self, promise: Promise, unmet: list[Promise]) -> bool:
        """In "I put in 4 if you do", nobody owes more to a partner who has put in no more."""
        partners = (each for each in unmet if each.deal == promise.deal and each != promise)
        return any(each.given <= promise.given for each in partners)

    # The entries.

    def _note(self, by: int, to: int, kind: DeedKind, amount: int) -> None:
        now = self.ledger
        deed = Deed(by, to, kind, amount, now.turn, now.round)
        self.ledger = now._replace(deeds=(*now.deeds, deed))
        if kind in HARMS:
            self._close([p for p in now.made_by(to, by) if p.kind == "peace"], "lapsed")
        else:
            self._close([p for p in now.made_by(by, to) if p.kind == "favour"][:1], "kept")

    def _credit(self, promise: Promise, amount: int) -> None:
        credited = promise._replace(given=promise.given + amount)
        promises = tuple(credited if each == promise else each for each in self.ledger.promises)
        self.ledger = self.ledger._replace(promises=promises)
        if not credited.owed:
            self._close([credited], "kept")

    def _close_where(self, applies: Callable[[Promise], bool], outcome: Outcome) -> None:
        self._close(filter(applies, self.ledger.promises), outcome)

    def _close(self, promises: Iterable[Promise], outcome: Outcome) -> None:
        """Whoever is betrayed owes the betrayer nothing more."""
        for promise in promises:
            now = self.ledger
            verdict = Verdict(promise, outcome, now.turn, now.round, self.event)
            if promise not in now.promises:
                continue
            still_open = tuple(each for each in now.promises if each != promise)
            self.ledger = now._replace(promises=still_open, verdicts=(*now.verdicts, verdict))
            if outcome == "broken":
                self._close(self.ledger.made_by(promise.to, promise.maker), "lapsed")
