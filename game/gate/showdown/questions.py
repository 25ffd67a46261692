"""What a visitor is asked inside an attack: a coach's line, and two to four whole moves."""

from typing import NamedTuple

from game.content.text import say
from game.diplomacy.ledger import Act, Ledger
from game.gate.showdown.positions import HOLDER, LEADER, THIRD
from game.rules.classic import rolling
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

# In MB. A bribe is well below what the onlooker could put in, or it would be cheaper to outbid.
SMALL_BRIBE, BIG_BRIBE, _STAKE = 2, 4, 5
STAYS_OUT = Share(promise="stay_out")


class Option(NamedTuple):
    key: str
    label: str
    note: str
    choices: tuple[Choice, ...]
    breaks_a_promise: bool = False


class Question(NamedTuple):
    seat: int
    line: str
    # The first is the one that Enter takes.
    options: list[Option]


class Questions:
    """For the attack under way. Every purse is open, so the view is the room's."""

    def __init__(self, view: State, ledger: Ledger, names: list[str]) -> None:
        self._view, self._ledger, self._names = view, ledger, names
        self._prize = view.current_attack.target
        self._attacker = view.turn.seat
        self._onlooker = THIRD if self._attacker == LEADER else LEADER
        self._needed = sums.needed(attack_terms(view, view.current_attack))

    def _say(self, key: str, **values: object) -> str:
        return say(
            f"showdown.{key}",
            prize=self._view.card(self._prize).name,
            attacker=self._names[self._attacker],
            onlooker=self._names[self._onlooker],
            odds=sums.chance(self._needed),
            **values,
        )

    def _purse(self, seat: int) -> int:
        return self._view.treasury(self._view.players[seat].illuminati)

    def _part(self, seat: int) -> str:
        return {self._attacker: "attacker", HOLDER: "holder"}.get(seat, "onlooker")

    def bribe(self, seat: int) -> Question | None:
        """None if the onlooker has nothing to sway the attack with."""
        means = self._purse(self._onlooker)
        if not means:
            return None
        joins = Share(promise="oppose", promised=min(_STAKE, means))
        usual = {
            "small": (Share(money=SMALL_BRIBE), STAYS_OUT),
            "big": (Share(money=BIG_BRIBE), STAYS_OUT),
            "favour": (Share(promise="support"), STAYS_OUT),
        }
        if seat == HOLDER:
            usual = {"hire": (Share(money=SMALL_BRIBE), joins), "together": (joins, joins)}
        options = [
            self._offer(name, Deal(seat, self._onlooker, gives, takes))
            for name, (gives, takes) in usual.items()
            if gives.money + gives.promised <= self._purse(seat)
        ]
        if not options:
            return None
        options.append(self._option("no_deal", ()))
        return Question(seat, self._say(f"ask.bribe.{self._part(seat)}", means=means), options)

    def _offer(self, name: str, deal: Deal) -> Option:
        partner = self._view.players[deal.partner].illuminati
        opening = Choice("propose", target=partner, seat=deal.proposer)
        plan = (opening, *deals.choices_for(deal), deals.OFFER)
        return self._option(name, plan, price=deal.gives.money, stake=deal.takes.promised)

    def _option(self, name: str, choices: tuple[Choice, ...], **values: object) -> Option:
        label, note = (self._say(f"option.{name}.{part}", **values) for part in ("label", "note"))
        return Option(name, label, note, choices)

    def reply(self, deal: Deal) -> Question:
        line = self._say(
            "ask.reply",
            who=self._names[deal.proposer],
            gives=self._in_words(deal.gives),
            takes=self._in_words(deal.takes),
        )
        options = [self._option("refuse", (deals.REFUSE,))]
        if deals.acceptance_refusal(self._view, deal) is None:
            options.insert(0, self._option("accept", (deals.ACCEPT,)))
        return Question(deal.partner, line, options)

    def _in_words(self, lot: Share) -> str:
        parts = [self._say("term.money", amount=lot.money)] if lot.money else []
        if lot.promise:
            parts.append(self._say(f"term.{lot.promise}", amount=lot.promised))
        return self._say("term.and").join(parts) or self._say("term.nothing")

    def bid(self, seat: int) -> Question | None:
        """None if the seat owes nothing, and no money of its own could better the odds for it."""
        options = self._bids_for(seat) if seat == self._attacker else self._bids_against(seat)
        if owed := min(self._ledger.due(seat, "aid"), self._purse(seat)):
            options.append(self._payment("repay", seat, owed, "aid"))
        if not options:
            return None
        options.append(self._weighed("keep", seat, "pass", (Choice("pass", seat=seat),), 0))
        options.sort(key=lambda option: option.breaks_a_promise)
        return Question(seat, self._say(f"ask.bid.{self._part(seat)}"), options)

    def _bids_for(self, seat: int) -> list[Option]:
        """All, or just enough for the best odds: whoever is outbid is asked again (C8.6)."""
        most = min(self._purse(seat), sums.HIGHEST_SUCCESS - self._needed)
        if most <= 0 or not sums.chance(self._needed + most):
            return []
        options = [self._payment("all", seat, self._purse(seat), "aid")]
        if most < self._purse(seat) and not self._has_paid(seat):
            options.append(self._payment("some", seat, most, "aid"))
        return options

    def _bids_against(self, seat: int) -> list[Option]:
        purse, on_the_prize = self._purse(seat), self._on_the_prize(seat)
        if not (sums.chance(self._needed) and purse + on_the_prize):
            return []
        options = [self._payment("all", seat, purse, "oppose")]
        some = self._ledger.due(seat, "oppose") or purse // 2
        if 0 < some < purse and not self._has_paid(seat):
            options.append(self._payment("some", seat, some, "oppose"))
        return options

    def _has_paid(self, seat: int) -> bool:
        own = self._view.players[seat].structure.nodes
        return any(each.card in own for each in self._view.current_attack.payments)

    def _on_the_prize(self, seat: int) -> int:
        return self._view.treasury(self._prize) if seat == HOLDER else 0

    def _payment(self, name: str, seat: int, amount: int, act: Act) -> Option:
        """The prize's own money goes with any defence, as it counts double (C6.1)."""
        side = rolling.FOR if act == "aid" else rolling.AGAINST
        extra = self._on_the_prize(seat)
        sources = {self._prize: extra, self._view.players[seat].illuminati: amount}
        choices = tuple(
            Choice("pay", card, option=side if seat == self._onlooker else "", amount=n, seat=seat)
            for card, n in sources.items()
            if n
        )
        shift = amount if act == "aid" else -amount - OWN_TREASURY_WORTH * extra
        return self._weighed(name, seat, act, choices, shift)

    def _weighed(
        self, name: str, seat: int, act: Act, choices: tuple[Choice, ...], shift: int
    ) -> Option:
        broken = self._ledger.would_break(seat, act)
        label = self._say(f"bid.{name}", amount=sum(each.amount for each in choices))
        needed = self._needed + shift
        after, spare = sums.chance(needed), needed - sums.HIGHEST_SUCCESS
        note = self._say("bid.spare" if spare > 0 else "bid.odds", after=after, spare=spare)
        if broken:
            note = self._say("bid.betrayal", victim=self._names[broken[0].to], after=after)
        return Option(name, label, note, choices, bool(broken))
