"""Keeps remarks and promises in step with the cues, as the gate's ledger is ahead of them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from game.content.text import say
from game.diplomacy.ledger import BLANK
from game.diplomacy.promises import Promise, Verdict
from game.diplomacy.remarks import Remark
from game.diplomacy.threats import Threat
from game.gate.dealing import terms
from game.gate.dealing.temptations import Conscience
from game.gate.hot_seat import HotSeat
from game.presentation.chatter import OUTCOME_COLOURS, Chatter
from game.presentation.wording import Line
from game.rules.core.decisions import Decision
from game.rules.core.events import Event
from game.rules.core.events.common import DealChanged
from game.ui.widgets import Widgets
from scenes.services import Services
from scenes.table.animator import Animator
from scenes.table.hotseat.seating import Panel
from scenes.table.talk.bubbles import Bubble, Bubbles

_SECONDS_OF_SCANDAL = 2.0
_CHANGES_OF_SUBJECT = ("turn_started", "attack_declared")


class TableTalk:
    def __init__(
        self, app: Services, hot_seat: HotSeat[Any], animator: Animator[Any], bubbles: Bubbles
    ) -> None:
        self._app, self._hot_seat, self._animator, self._bubbles = app, hot_seat, animator, bubbles
        self.stage, self.occupants = app.stage, hot_seat.occupants
        self.chatter = Chatter(hot_seat.mode, animator.words, hot_seat.occupants)
        # As far as the table has shown.
        self.promises: list[Promise] = []
        self.verdicts: list[Verdict] = []
        self._threats: list[Threat] = []
        self._is_haggling = False
        # Only its turn and its seat are kept up.
        self.now = BLANK
        self._events = self._deals = 0
        # Those that were pronounced before the event that settles them.
        self._foretold: list[Verdict] = []
        # Who has been given a bubble for the latest event.
        self._heard: set[int] = set()
        # What the gate had to tell when it had come so far, and its remarks by their events.
        self._known_to, self._ledger = 0, BLANK
        self._remarks: defaultdict[int, list[Remark]] = defaultdict(list)

    @property
    def owed(self) -> list[Promise | Threat]:
        return [*self._threats, *self.promises]

    def follow(self, event: Event, *, aloud: bool) -> float:
        """To be told of every event, in order. Only a betrayal holds the table up."""
        number, self._events = self._events, self._events + 1
        if number >= self._known_to:
            self._read_ahead(number)
        self._heard.clear()
        if event["event"] in _CHANGES_OF_SUBJECT:
            self._bubbles.move_on()
        if event["event"] == "turn_started":
            seat = event.get("seat", -1)
            self.now = BLANK._replace(turn=event["turn"], seat=seat if seat >= 0 else None)
        if event["event"] == "deal" and event["reason"] == "offered":
            self._log_terms(event)
            if aloud:
                self._show_offer(event)
        if event["event"] == "deal":
            self._is_haggling = event["reason"] == "offered"
        for remark in self._remarks.pop(number, ()):
            self._speak(remark, aloud=aloud)
        self._follow_the_threats(number)
        is_struck = event["event"] == "deal" and event["reason"] == "accepted"
        self._deals += is_struck
        due = [each for each in self._ledger.verdicts[len(self.verdicts) :] if each.event == number]
        if not (is_struck or due):
            return 0
        self.verdicts += due
        self._list_promises()
        if is_struck and "pledges" in event:  # INWO's own line tells nothing of a deal's terms
            made = (each for each in self.promises if each.deal == self._deals)
            self._animator.log += [Line(self.chatter.deals.promise(each)) for each in made]
        # A betrayal has the last word, even if the same deed keeps another promise.
        due.sort(key=lambda verdict: verdict.outcome == "broken")
        news = (verdict for verdict in due if verdict not in self._foretold)
        return max((self._pronounce(verdict, aloud=aloud) for verdict in news), default=0)

    def foretell_betrayals(self) -> float:
        """Once the bidding is over, a bid that is still owed need not wait for the dice."""
        if self._events >= self._known_to:
            self._read_ahead(self._events)
        coming = self._ledger.verdicts[len(self.verdicts) :]
        self._foretold = [verdict for verdict in coming if verdict.outcome == "broken"]
        return max((self._pronounce(verdict, aloud=True) for verdict in self._foretold), default=0)

    def _read_ahead(self, number: int) -> None:
        self._known_to, self._ledger = self._hot_seat.events_so_far, self._hot_seat.ledger
        for before, remark in self._hot_seat.remarks(number):
            self._remarks[before].append(remark)

    def _list_promises(self) -> None:
        settled_later = [each.promise for each in self._ledger.verdicts[len(self.verdicts) :]]
        made = (p for p in (*settled_later, *self._ledger.promises) if p.deal <= self._deals)
        self.promises = sorted(made, key=lambda promise: (-promise.deal, promise.maker))
        self._animator.board.tableau.keep_promises(bool(self.owed))

    def _follow_the_threats(self, number: int) -> None:
        threats = self._ledger.threats
        if lines := self.chatter.threats(threats, number):
            self._animator.log += lines
            self._threats = [each for each in reversed(threats) if each.stands_after(number)]
            self._animator.board.tableau.keep_promises(bool(self.owed))

    def _speak(self, remark: Remark, *, aloud: bool) -> None:
        if not self._app.settings.talk:
            return
        speaker, words = self.occupants[remark.speaker], self.chatter.voice(remark)
        self._animator.log.append(self.chatter.quoted(remark.speaker, words))
        if aloud:
            self._show(Bubble(remark.speaker, speaker, speaker.name, words))

    def _show(self, bubble: Bubble) -> None:
        """One thing is said of an event. The log has the rest."""
        if bubble.seat not in self._heard:
            self._heard.add(bubble.seat)
            self._bubbles.add(bubble)

    def _log_terms(self, event: DealChanged) -> None:
        """The only person at the screen is told the cards too, while their offer still stands."""
        if "gives" in event:  # the classic game's own line has them
            return
        offer, hot_seat = terms.overheard(event), self._hot_seat
        is_private = list(hot_seat.people) in ([offer.by], [offer.to]) and not hot_seat.on_phones
        if is_private and self._events == hot_seat.events_so_far:
            view = hot_seat.view(hot_seat.people[0])
            if view.deal:
                whole = terms.offered_to(view, offer.to)
                self._animator.log += self.chatter.terms(whole, whole=True)
                return
        self._animator.log += self.chatter.terms(offer)

    def _show_offer(self, event: DealChanged) -> None:
        """One to a person at the screen is put to them in the side panel."""
        offer = terms.overheard(event)._replace(is_counter=self._is_haggling)
        words = self.chatter.deals
        if not set(self._hot_seat.people).isdisjoint((offer.by, offer.to)):
            return
        by, to = self.occupants[offer.by], self.occupants[offer.to]
        text = words.offer(offer) if "gives" in event else words.overheard(offer)
        heading = say("talk.to", who=by.name, other=to.name)
        self._show(Bubble(offer.by, by, heading, text))

    def _pronounce(self, verdict: Verdict, *, aloud: bool) -> float:
        line = self.chatter.settled(verdict)
        self._animator.log.append(line)
        if not aloud:
            return 0
        maker, to = self.occupants[verdict.promise.maker], self.occupants[verdict.promise.to]
        if verdict.outcome != "broken":
            title = say(f"talk.verdict.{verdict.outcome}.title")
            tone = OUTCOME_COLOURS[verdict.outcome]
            self._show(Bubble(verdict.promise.maker, maker, title, line.text, tone))
            return 0
        self._bubbles.hush(_SECONDS_OF_SCANDAL)
        scandal = say("talk.betrayal", who=maker.name, other=to.name)
        return self._animator.cry_out(scandal, _SECONDS_OF_SCANDAL)

    def warning_for(self, seat: int, decision: Decision) -> str:
        """Empty unless one of the seat's choices would break its word."""
        hot_seat = self._hot_seat
        if not any(promise.maker == seat for promise in self.promises):
            return ""
        breaches = Conscience(seat, hot_seat.view(), hot_seat.ledger).of_question(decision)
        return self.chatter.deals.warning(breaches[0]) if breaches else ""

    def draw_bubbles(self, ui: Widgets, panels: Sequence[Panel], *, asking: bool) -> None:
        """Over the felt, the duel's floor or a seat's bare panel, but on nothing that is in use."""
        if not self._bubbles.shown:
            return
        layout, duel = self._animator.board.layout, self._animator.duel
        seats = [panel.rect for panel in panels]
        taken = [spot.rect for spot in ui.spots.all if spot.rect not in seats]
        taken += [rect for each in panels for rect in (each.counts, each.portrait) if rect]
        taken += [*ui.canvas.lettered, *layout.tiles.values(), *duel.in_use]
        taken += [home for home in layout.homes.values() if not duel.covered.contains(home)]
        taken += filter(None, (layout.notice, layout.promises, layout.recap, layout.bottom_bar))
        if asking or self._animator.featured:
            taken.append(layout.panel)
        self._bubbles.draw(
            ui.canvas, layout.wing.union(layout.panel), seats, taken, self._animator.banner_lane
        )
