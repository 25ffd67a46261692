"""What a visitor is asked inside an attack: a coach's line, and two to four whole moves."""

from typing import NamedTuple

from game.content.text import say
from game.diplomacy.ledger import Act, Ledger
from game.diplomacy.promises import Side
from game.gate.dealing import terms
from game.gate.dealing.temptations import Conscience
from game.gate.dealing.words import DealWords
from game.gate.showdown import stakes
from game.gate.showdown.positions import HOLDER, LEADER, THIRD
from game.gate.showdown.stakes import BIG_BRIBE, SMALL_BRIBE
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

STAYS_OUT = Share(promise="stay_out")
# The least change in the odds for which a bid is offered, and for which one is advised.
_NOTICEABLE, _WORTHWHILE = 0.05, 0.1


class Option(NamedTuple):
    key: str
    label: str
    note: str
    choices: tuple[Choice, ...]
    breaks_a_promise: bool = False
    # By how much a bid turns the odds the bidder's way.
    gain: float = 0

    @property
    def cost(self) -> int:
        return sum(each.amount for each in self.choices)


class Question(NamedTuple):
    seat: int
    line: str
    options: list[Option]
    # The one that is lit, and that Enter takes.
    advised: Option


def _sensible(bids: list[Option]) -> Option:
    """The cheapest that keeps one's word and does nearly as well as any."""
    honest = [each for each in bids if not each.breaks_a_promise] or bids
    best = max(each.gain for each in honest)
    good = (each for each in honest if best - each.gain < _WORTHWHILE)
    return min(good, key=lambda each: each.cost)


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
            prize=self.name(self._prize),
            player=self._names[self._attacker],
            onlooker=self._names[self._onlooker],
            odds=sums.chance(self._needed),
            **values,
        )

    def name(self, card: str, /) -> str:
        return self._view.card(card).name

    def who(self, seat: int, /) -> str:
        return self._names[seat]

    def _part(self, seat: int) -> str:
        return {self._attacker: "attacker", HOLDER: "holder"}.get(seat, "onlooker")

    def bribe(self, seat: int, to_beat: int) -> Question | None:
        """None if the onlooker has nothing to sway the attack with. `to_beat` is a bot's bribe."""
        means = stakes.to_spend(self._view, self._onlooker)
        if not means:
            return None
        joins = Share(promise="oppose", promised=means)
        usual = {
            "small": (Share(money=SMALL_BRIBE), STAYS_OUT),
            "big": (Share(money=BIG_BRIBE), STAYS_OUT),
            "favour": (Share(promise="support"), STAYS_OUT),
        }
        if seat == HOLDER:
            usual = {"hire": (Share(money=SMALL_BRIBE), joins), "together": (joins, joins)}
            if to_beat:
                usual = {"hire": (Share(money=to_beat + 1), joins)}
        options = [
            self._offer(name, Deal(seat, self._onlooker, gives, takes))
            for name, (gives, takes) in usual.items()
            if gives.money + gives.promised <= stakes.purse(self._view, seat)
        ]
        if not options:
            return None
        options.append(self._option("no_deal", ()))
        part = self._part(seat)
        if seat == self._attacker and self._is_avenger(self._onlooker):
            part = "traitor"
        line = self._say(f"ask.bribe.{'outbid' if to_beat else part}", means=means, paid=to_beat)
        return Question(seat, line, options, options[0])

    def _is_avenger(self, seat: int) -> bool:
        return seat == self._onlooker and bool(self._ledger.record(self._attacker, "broken", seat))

    def _offer(self, name: str, deal: Deal) -> Option:
        partner = self._view.players[deal.partner].illuminati
        opening = Choice("propose", target=partner, seat=deal.proposer)
        plan = (opening, *deals.choices_for(deal), deals.OFFER)
        return self._option(name, plan, price=deal.gives.money, stake=deal.takes.promised)

    def _option(self, name: str, choices: tuple[Choice, ...], **values: object) -> Option:
        label, note = (self._say(f"option.{name}.{part}", **values) for part in ("label", "note"))
        return Option(name, label, note, choices)

    def reply(self, deal: Deal) -> Question:
        words = DealWords("classic", self).offer(terms.offered_to(self._view, deal.partner))
        line = say("talk.said", who=self.who(deal.proposer), words=words)
        options = [self._option("refuse", (deals.REFUSE,))]
        if deals.acceptance_refusal(self._view, deal) is None:
            options.insert(0, self._acceptance(deal))
        return Question(deal.partner, line, options, options[0])

    def _acceptance(self, deal: Deal) -> Option:
        option = self._option("accept", (deals.ACCEPT,))
        if breaches := Conscience(deal.partner, self._view, self._ledger).of_accepting():
            victim = self.who(breaches[0].promise.to)
            return option._replace(note=self._say("option.accept.clashes", victim=victim))
        if deal.gives.money or deal.takes.money:
            return option
        return option._replace(note=self._say("option.accept.unpaid"))

    def bid(self, seat: int) -> Question | None:
        """None if the seat owes nothing, and no money of its own could better the odds for it."""
        means = stakes.to_spend(self._view, seat)
        act: Side = "aid" if seat == self._attacker else "oppose"
        amounts = self._raises(means) if act == "aid" else self._defences(seat, means)
        if stakes.paid(self._view, seat) and not self._ledger.due(seat, act):
            amounts.pop("some", None)  # or the bidding would creep on by ones
        options = [self._payment(name, seat, n, act) for name, n in amounts.items()]
        if owed := min(self._ledger.due(seat, "aid"), means):
            options.append(self._payment("repay", seat, owed, "aid"))
        if not options:
            return None
        options.append(self._weighed("keep", seat, "pass", Choice("pass", seat=seat)))
        part = "avenger" if self._is_avenger(seat) else self._part(seat)
        return Question(seat, self._say(f"ask.bid.{part}"), options, _sensible(options))

    def _raises(self, means: int) -> dict[str, int]:
        """Never beyond the best odds, as whoever is outbid is asked again (C8.6)."""
        most = min(means, sums.HIGHEST_SUCCESS - self._needed)
        amounts = {"most": most, "some": most // 2}
        return {name: n for name, n in amounts.items() if n > 0 and self._gain(n) > _NOTICEABLE}

    def _defences(self, seat: int, means: int) -> dict[str, int]:
        """The least that does all that can be done, and half of it or what was promised."""
        most = max(range(means + 1), key=lambda amount: self._gain(-amount))
        owed = min(self._ledger.due(seat, "oppose"), means)
        if not owed and self._gain(-most) < _NOTICEABLE:
            return {}
        amounts = {"most": max(most, owed)}
        if (some := owed or most // 2) < most and (owed or self._gain(-some) > _NOTICEABLE):
            amounts["some"] = some
        return {name: n for name, n in amounts.items() if n}

    def _gain(self, shift: int) -> float:
        return abs(sums.chance(self._needed + shift) - sums.chance(self._needed))

    def _payment(self, name: str, seat: int, amount: int, act: Act) -> Option:
        side = rolling.FOR if act == "aid" else rolling.AGAINST
        purse, option = self._view.players[seat].illuminati, side if seat == self._onlooker else ""
        payment = Choice("pay", purse, option=option, amount=amount, seat=seat)
        return self._weighed(name, seat, act, payment)

    def _weighed(self, name: str, seat: int, act: Act, choice: Choice) -> Option:
        broken = self._ledger.would_break(seat, act)
        if act == "pass":
            broken = self._ledger.would_default_on(seat, self._needed)
        deed = "revenge" if self._is_avenger(seat) and act == "oppose" else name
        label = self._say(f"bid.{deed}", amount=choice.amount)
        shift = choice.amount if act == "aid" else -choice.amount
        needed = self._needed + shift
        after, spare = sums.chance(needed), needed - sums.HIGHEST_SUCCESS
        note = self._say("bid.spare" if spare > 0 else "bid.odds", after=after, spare=spare)
        reserve = stakes.to_spend(self._view, self._attacker)
        if act == "pass" and seat != self._attacker and reserve:
            note = self._say("bid.reserve", reserve=reserve)
        if broken:
            # Whoever passes may yet be asked again, and pay then.
            key = "bid.default" if act == "pass" else "bid.betrayal"
            note = self._say(key, victim=self.who(broken[0].to), after=after)
        gain = 0 if name == "repay" else self._gain(shift)
        return Option(name, label, note, (choice,), bool(broken), gain)
