"""Offers and promises as sentences."""

from game.content.text import has, listing, say
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import UNTIL, Promise, Verdict
from game.diplomacy.threats import Threat
from game.gate.dealing.bargains import EitherWay, stake_in
from game.gate.dealing.temptations import Breach, boon_to_a_winner
from game.gate.dealing.terms import Lot, Terms, threat_in
from game.gate.move_words import Names
from game.gate.promise_words import Unit
from game.gate.sight import Stakes
from game.gate.ware_words import ware_name
from game.rules.core.pledges import Pledge


def bargain_key(name: str, terms: Terms) -> str:
    """A pact's label names its side."""
    side = f".{terms.gives.pledge.kind}" if name == "together" else ""
    return f"talk.bargain.{name}{side}"


class DealWords:
    def __init__(self, mode: str, names: Names) -> None:
        self._mode, self._names = mode, names
        self._unit: Unit = "power" if mode == "inwo" else "money"

    def amount(self, amount: int | str) -> str:
        return say(f"promises.unit.{self._unit}", amount=amount)

    def offer(self, terms: Terms) -> str:
        """In the mouth of whoever makes it."""
        if pact := self._pact(terms):
            return pact
        gives, takes = self._clauses(terms.gives, "i"), self._clauses(terms.takes, "you")
        if (threat := threat_in(terms)) and not terms.takes.pledge.kind:
            return say(f"talk.offer.threat.{threat}", goods=self.goods(terms.takes), gives=gives)
        if threat == "stay_out" and terms.takes.pledge.kind == "peace" and self._mode == "inwo":
            return say("talk.offer.threat.for_peace", takes=takes, gives=gives)
        shape = "trade" if gives and takes else "gift" if gives else "plea"
        return say(f"talk.offer.{shape}", gives=gives, takes=takes)

    def _pact(self, terms: Terms) -> str:
        """Empty unless both promise peace or the same about an attack, and at most one pays."""
        pledge, gives, takes = terms.gives.pledge, self.goods(terms.gives), self.goods(terms.takes)
        is_peace = pledge.kind == "peace"
        can_be_shared = is_peace or UNTIL.get(pledge.kind) == "attack"
        if not (can_be_shared and pledge == terms.takes.pledge) or (gives and takes):
            return ""
        shape = "gift" if gives else "plea" if takes else "even"
        deed = say("talk.deed.mutual_peace") if is_peace else self._deed(pledge, "", "", "")
        return say(f"talk.offer.pact.{shape}", gives=gives, takes=takes, deed=deed)

    def overheard(self, terms: Terms) -> str:
        """Of a deal whose cards the room is not shown."""
        if pact := self._pact(terms):
            return pact
        gives, takes = self._clauses(terms.gives, "i"), self._clauses(terms.takes, "you")
        shape = "both" if gives and takes else "gives" if gives else "takes" if takes else "cards"
        return say(f"talk.overheard.{shape}", gives=gives, takes=takes)

    def goods(self, lot: Lot) -> str:
        parts = [say("classic.share.money", amount=lot.money)] if lot.money else []
        parts += [say("classic.share.specials", amount=lot.specials)] if lot.specials else []
        parts += [ware_name(self._names.name(c), is_token=c in lot.tokens) for c in lot.cards]
        return listing(parts, "and")

    def _clauses(self, lot: Lot, person: str) -> str:
        them, own = say(f"talk.person.{person}.them"), say(f"talk.person.{person}.own")
        clauses = []
        if goods := self.goods(lot):
            clauses.append(say("talk.offer.give", them=them, goods=goods))
        if lot.pledge.kind:
            clauses.append(self._deed(lot.pledge, them, own, say("talk.next_round")))
        return listing(clauses, "and")

    def _deed(self, pledge: Pledge, them: str, own: str, last_round: str) -> str:
        key = f"talk.deed.{pledge.kind}"
        if not pledge.amount and has(vague := f"{key}_vague"):
            key = vague
        elif has(in_this_game := f"{key}_{self._mode}"):
            key = in_this_game
        return say(key, amount=self.amount(pledge.amount), them=them, own=own, round=last_round)

    def price(self, lot: Lot) -> str:
        return self.goods(lot) or say(f"talk.bargain.{lot.pledge.kind}", amount=lot.pledge.amount)

    def bargain(self, name: str, price: Lot, terms: Terms) -> str:
        paid = say("talk.bargain.a_card") if price.cards else self.price(price)
        return say(bargain_key(name, terms), price=paid, stake=stake_in(terms))

    def odds(self, odds: EitherWay) -> list[str]:
        refused = say("talk.odds.refused", odds=f"{odds.now:.0%}")
        if odds.meddler is not None:
            who, worst = self._names.who(odds.meddler), f"{odds.at_worst:.0%}"
            refused = say("talk.odds.meddled", refused=refused, odds=worst, who=who)
        warnings = [
            say("talk.odds.short", who=self._names.who(seat), amount=self.amount(left))
            for seat, left in odds.short
        ]
        return [*warnings, say("talk.odds.accepted", odds=f"{odds.accepted:.0%}"), refused]

    def boon(self, offer: Terms, stakes: Stakes | None) -> str:
        """Empty unless to accept would help a rival to win."""
        if not (stakes and (found := boon_to_a_winner(offer, stakes))):
            return ""
        return say(f"talk.boon.{found.kind}", who=self._names.who(found.seat))

    def odds_in_brief(self, odds: EitherWay, by: int) -> str:
        """To the seat that would make the offer."""
        otherwise = odds.now if odds.meddler is None else odds.at_worst
        if otherwise == odds.accepted:
            key = "either_way"
        elif odds.meddler == by:
            key = "you_hinder" if otherwise < odds.now else "you_aid"
        else:
            key = "refused" if odds.meddler is None else "they_meddle"
        figures = {"agreed": f"{odds.accepted:.0%}", "otherwise": f"{otherwise:.0%}"}
        return say(f"talk.bargain.odds.{key}", amount=self.amount(odds.all_in), **figures)

    def promise(self, promise: Promise | Threat) -> str:
        if isinstance(promise, Threat):
            return say(f"talk.threat.stands.{promise.kind}", **self._parties(promise))
        last_round = say("talk.round", round=promise.round + 1)
        pledge = Pledge(promise.kind, promise.amount and promise.owed)
        ender = self._names.who(promise.ending_seat)
        own = say("talk.their") if promise.later_party is None else say("talk.whose", who=ender)
        deed = self._deed(pledge, self._names.who(promise.to), own, last_round)
        if has(small_print := f"talk.small_print.{promise.kind}_{self._mode}"):
            deed += say(small_print)
        return say("talk.promise", deed=deed, **self._parties(promise))

    def gist(self, promise: Promise) -> str:
        what = say(f"talk.kind.{promise.kind}")
        if not promise.amount:
            return what
        return say("talk.with_amount", what=what, amount=self.amount(promise.owed))

    def brief(self, promise: Promise | Threat, now: Ledger) -> str:
        """With its end, but not its parties."""
        if isinstance(promise, Threat):
            ends = "this_turn" if now.runs_out_this_turn(promise) else promise.until
            until = say(f"talk.until.{ends}", **self._parties(promise))
            return say("talk.brief", what=say("talk.threat.brief"), until=until)
        end = "this_turn" if now.ends_with_this_turn(promise) else promise.until
        who = self._names.who(promise.ending_seat)
        until = say(f"talk.until.{end}", round=promise.round + 1, who=who)
        return say("talk.brief", what=self.gist(promise), until=until)

    def verdict(self, verdict: Verdict) -> str:
        promise = verdict.promise
        what = say(f"talk.about.{promise.kind}")
        return say(f"talk.verdict.{verdict.outcome}.text", what=what, **self._parties(promise))

    def fate(self, threat: Threat) -> str:
        return say(f"talk.threat.{threat.fate}", **self._parties(threat))

    def warning(self, breach: Breach) -> str:
        promise = breach.promise
        deed = say(f"talk.act.{breach.act}", amount=self.amount(promise.owed))
        what = say(f"talk.about.{promise.kind}")
        return say("talk.warning", deed=deed, what=what, **self._parties(promise))

    def _parties(self, promise: Promise | Threat) -> dict[str, str]:
        return {"who": self._names.who(promise.maker), "other": self._names.who(promise.to)}
