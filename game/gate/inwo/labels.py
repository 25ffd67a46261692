"""The words of INWO's questions, alone and among rivals."""

from game.content.inwo import play_text
from game.content.text import has, listing, say
from game.gate.inwo import windows
from game.gate.labels import Labels
from game.gate.promise_words import pledge_label, promise_text
from game.gate.ware_words import ware_name
from game.rules.core.decisions import Choice
from game.rules.core.pledges import Pledge
from game.rules.inwo import attacks
from game.rules.inwo.rivals import barter
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Deal
from game.rules.inwo.windows import play_of

# The moments whose news is the same for a lone player.
_NOBODYS_DOING = (
    "destroyed",
    "doomed",
    "discarded",
    "devastated",
    "lost",
    "spent",
    "resolved",
    "relief",
)


class InwoLabels(Labels[State]):
    def _controller(self, card: str) -> int | None:
        seat = max(self._view.controller(card), self._view.holder(card))
        return None if seat == NOBODY else seat

    def _whereabouts(self, card: str) -> str:
        view, name = self._view, self.owned_name(card)
        if master := view.master_of(card):
            return say("gate.which.under", card=name, master=self._printed(master))
        if card in view.exposed:
            return say("gate.which.exposed", card=name)
        if card in view.uncontrolled:
            return say("gate.which.uncontrolled", card=name)
        return name if view.holder(card) == NOBODY else say("gate.which.hand", card=name)

    def label(self, choice: Choice) -> str:
        view = self._view
        if choice.verb == "play":
            return self._play(choice)
        if choice.verb == "end_turn" and view.shared_turns:
            return say("gate.offer.pass_the_go")
        if choice.verb == "price" and view.draft:
            price = view.play_of(view.draft).prices[int(choice.option) - 1]
            return say("gate.offer.price", price=play_text.price_text(price))
        if choice.verb == "pledge":
            return pledge_label(choice, "power")
        if choice.verb == "toggle" and view.deal:
            ware = ware_name(self.name(choice.card), is_token=barter.is_token(view, choice.card))
            return say(f"gate.offer.{self._change(view.deal, choice)}", card=ware)
        if choice.verb == "done" and self._decision.kind == "attack" and view.attack:
            return say(f"gate.offer.{self._last_word(view.attack)}")
        return super().label(choice)

    def _play(self, choice: Choice) -> str:
        """Where a card can be played in several ways, each says what it does."""
        view, label = self._view, super().label(choice)
        if view.controller(choice.card) != NOBODY:
            label = say("gate.offer.use", card=self.name(choice.card))
        ways = [each for each in self._decision.offers("play") if each.card == choice.card]
        if len(ways) == 1:
            return label
        card = view.card(choice.card)
        deeds = [play_text.deeds_text(card, play_of(view, way), solo=view.solo) for way in ways]
        own = deeds[ways.index(choice)]
        if deeds.count(own) > 1:
            own = play_text.play_text(card, play_of(view, choice), solo=view.solo)
        return say("gate.offer.play", move=label, deeds=own)

    def _change(self, deal: Deal, choice: Choice) -> str:
        if choice.card in deal.cards:
            return "take_out"
        return "add_own" if self._controller(choice.card) == self._seat else "add_theirs"

    def _last_word(self, attack: Attack) -> str:
        if self._view.solo:
            return "roll" if attack.seat == self._seat else "let_roll"
        return "declare" if attack.stage == "declare" else "stand"

    def _situation(self) -> str:
        view, decision = self._view, self._decision
        if decision.kind == "turn" and view.shared_turns:
            return say("gate.now.shared_phase")
        if decision.kind == "haggle" and view.deal:
            return self._terms(view.deal)
        if decision.kind == "attack":
            return self._attack(view.attack) if view.attack else ""
        if decision.kind not in ("response", "rolled"):
            return ""
        return self._alone() if view.solo else windows.news(view, decision, self)

    def _terms(self, deal: Deal) -> str:
        (other,) = (seat for seat in deal.seats if seat != self._seat)
        given = [card for card in deal.cards if self._controller(card) == self._seat]
        taken = [card for card in deal.cards if card not in given]
        return say(
            "gate.now.terms",
            who=self.who(other),
            given=self._all(given, deal.pledge_of(self._seat)),
            taken=self._all(taken, deal.pledge_of(other)),
        )

    def _all(self, cards: list[str], pledge: Pledge) -> str:
        parts = [
            ware_name(self._printed(c), is_token=barter.is_token(self._view, c)) for c in cards
        ]
        if pledge.kind:
            parts.append(promise_text(pledge.kind, pledge.amount, "power"))
        return listing(parts, "and") or say("hotseat.share.nothing")

    def _attack(self, attack: Attack) -> str:
        target = self.owned_name(attack.target)
        if attack.card or not attack.leader:
            return say("gate.now.strike", card=self.name(attack.card), target=target)
        lead = self.owned_name(attack.leader)
        return say("gate.now.attack", lead=lead, kind=attack.kind, target=target)

    def _alone(self) -> str:
        """A lone player's windows, in words that name nobody."""
        view, decision = self._view, self._decision
        card, moment = self.name(windows.subject(view, decision)), decision.moment
        if view.roll and moment == "rolled":
            if not windows.is_attack(view, decision):
                return say("gate.now.roll", card=card, roll=view.roll.total)
            result = "success" if attacks.succeeds(view) else "failure"
            target = self.name(view.current_attack.target)
            return say(f"gate.now.{result}", roll=view.roll.total, target=target)
        if has(key := f"gate.now.{moment}"):
            return say(key, card=card)
        return say(f"inwo.news.{moment}", card=card) if moment in _NOBODYS_DOING else ""
