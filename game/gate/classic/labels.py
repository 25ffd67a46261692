"""The words of the classic game's questions."""

from game.content.text import listing, say
from game.gate.labels import Labels
from game.gate.move_words import Names
from game.gate.promise_words import pledge_label, promise_text
from game.rules.classic.state import Attack, Deal, Share, State, Use
from game.rules.core import sums
from game.rules.core.decisions import Choice

_ABOUT_THE_ATTACK = ("attack", "spending", "defence", "rolled")


def share_text(share: Share, words: Names) -> str:
    parts = []
    if share.money:
        parts.append(say("classic.share.money", amount=share.money))
    if share.specials:
        parts.append(say("classic.share.specials", amount=share.specials))
    parts += map(words.name, share.groups)
    if share.promise:
        parts.append(promise_text(share.promise, share.promised, "money"))
    return listing(parts, "and") or say("hotseat.share.nothing")


class ClassicLabels(Labels[State]):
    def _controller(self, card: str) -> int | None:
        return self._view.seat_of(card)

    def label(self, choice: Choice) -> str:
        if self._decision.kind == "turn" and choice.verb == "pass":
            return say("prompts.button.pass.label", amount=self._view.options.pass_reward)
        if choice.verb == "pledge":
            return pledge_label(choice, "money")
        return super().label(choice)

    def _situation(self) -> str:
        view, kind = self._view, self._decision.kind
        if view.deal and kind in ("haggle", "reply"):
            return self._terms(view.deal)
        if view.pending and kind == "answer":
            return self._use(view.pending[-1])
        if view.attack and kind in _ABOUT_THE_ATTACK:
            return self._attack(view.attack)
        return ""

    def _use(self, use: Use) -> str:
        attack, key = self._view.attack, str(use.purpose)
        target = use.target or (attack.target if attack else "")
        if use.purpose == "text":
            key = "played_on" if self._is_known(target) else "played"
        return say(
            f"gate.now.{key}",
            who=self.who(use.seat),
            card=listing([self.name(card) for card in use.cards], "and"),
            target=self.owned_name(target) if self._is_known(target) else "",
        )

    def _terms(self, deal: Deal) -> str:
        other, given, taken = deal.partner, deal.gives, deal.takes
        if self._seat == deal.partner:
            other, given, taken = deal.proposer, taken, given
        return say(
            "gate.now.terms",
            who=self.who(other),
            given=share_text(given, self),
            taken=share_text(taken, self),
        )

    def _attack(self, attack: Attack) -> str:
        target = self.owned_name(attack.target)
        if attack.roll:
            result = "success" if sums.succeeds(attack.roll, attack.needed) else "failure"
            return say(f"gate.now.{result}", roll=attack.roll, target=target)
        if attack.by_servants:
            return say("gate.now.servants", target=target)
        return say(
            "gate.now.attack", lead=self.owned_name(attack.lead), kind=attack.kind, target=target
        )
