"""Whose hand is on the screen, and who has stepped into a window."""

from dataclasses import replace
from functools import partial

from game.content.text import say
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import goals, windows
from game.rules.inwo.records import Sighting
from game.rules.inwo.state import State
from game.ui.spots import Action
from scenes.gallery import GalleryScene
from scenes.table.hotseat.host import SeatHost
from scenes.table.inwo.prompts.base import PromptContext
from scenes.table.inwo.rivals import interest
from scenes.table.inwo.rivals.animator import InwoRivalsAnimator
from scenes.table.inwo.rivals.wording import InwoRivalsWording

# Questions that can be put with the hand face down, and those that never can.
_HALF_PUBLIC = (*interest.WINDOWS, "turn", "allowance", "closing", "aim")
_PRIVATE = ("illuminati", "lead", "takeover", "haggle", "turn_up")
_PARTING_VERBS = ("end_turn", "claim", "offer", "accept")
_MOST_NOTED = 24


class Host(SeatHost[State]):
    words: InwoRivalsWording
    animator: InwoRivalsAnimator
    # Who has taken up the open window.
    stepped_in: int | None = None
    # The turn in which a seat was last warned of an attack that it had not made.
    warned: tuple[int, int] | None = None

    @property
    def crowded(self) -> bool:
        """Whether anybody could be looking who may not see a hand."""
        return len(self.company.people) > 1 or self.company.overlooked

    def _is_indifferent(self, decision: Decision, seat: int, stop_always: bool, /) -> bool:
        """Where others could tell who is asked, a hand has no say in it."""
        if decision.kind not in interest.WINDOWS or self.stepped_in == seat:
            return False
        view = self.company.session.view(seat)
        if self.is_muted(seat, view) and not interest.is_involved(view, decision, seat):
            return True
        if decision.seats != (seat,) or self.company.viewer != seat:
            own_knock = decision.moment == "knock" and view.turn.seat == seat
            return own_knock and not stop_always
        if stop_always:
            return len(decision.choices) == 1
        return interest.has_nothing_to_say(view, decision, seat)

    def _keeps_secrets_out(self, decision: Decision, choice: Choice, /) -> bool:
        passes = choice.verb == "done" and decision.kind in interest.WINDOWS
        if passes or choice.verb in ("agents", "pay"):
            self.stepped_in = None
        return not (passes or choice.verb in _PARTING_VERBS or decision.kind in _PRIVATE[:2])

    def shows_hand(self, seat: int) -> bool:
        return self.company.viewer == seat

    def needs_privacy(self, context: PromptContext) -> bool:
        view, decision = context.view, context.decision
        public = self.company.session.view(None)
        if view.attack and not public.attack:  # on a Group in hand, and not yet declared
            return True
        if decision.kind in _HALF_PUBLIC:
            return False
        if decision.kind == "claim":
            return not goals.has_won(public, context.seat)
        named = {decision.card, *(choice.card for choice in decision.choices)}
        return decision.kind in _PRIVATE or not named.isdisjoint(_secrets(view, context.seat))

    def face_down(self, context: PromptContext) -> PromptContext:
        """The same question, with no view or choice that would tell what the hand holds."""
        view, secrets = context.view, _secrets(context.view, context.seat)

        def is_public(choice: Choice) -> bool:
            if {choice.card, choice.target} & secrets or choice.verb == "claim":
                return False
            return choice.verb != "play" or set(windows.play_of(view, choice).among) <= {"play"}

        choices = tuple(filter(is_public, context.decision.choices))
        public = self.company.session.view(None)
        public.draft = view.draft
        return replace(context, view=public, decision=context.decision._replace(choices=choices))

    def show_hand(self, seat: int, then: Action | None = None) -> None:
        self.in_private(seat, partial(self._unlock, seat, then))

    def _unlock(self, seat: int, then: Action | None) -> None:
        self.company.alone_with = seat
        (then or self.on_new_viewer)()

    def step_in(self, seat: int) -> None:
        """An attack can be joined with tokens alone, so that takes no hand-over."""
        assert self.context is not None
        if self.context.decision.kind == "attack":
            self._take_floor(seat)
        else:
            self.show_hand(seat, partial(self._take_floor, seat))

    def _take_floor(self, seat: int) -> None:
        assert self.context is not None
        self.stepped_in = seat
        if self.context.decision.seats[0] == seat:
            self.on_new_viewer()
        else:
            self.context.choose(Choice("step_in", seat=seat))

    def show_sightings(self, seat: int, sightings: tuple[Sighting, ...]) -> None:
        self.in_private(seat, partial(self._lay_out_sightings, seat, sightings))

    def _lay_out_sightings(self, seat: int, sightings: tuple[Sighting, ...]) -> None:
        occupants, tableau = self.occupants, self.animator.board.tableau
        seen = [(card, each) for each in reversed(sightings) for card in each.cards][:_MOST_NOTED]
        tags = {
            card: (
                say(f"inwo.seen.{each.what}", who=self.words.who(each.whose)),
                occupants[each.whose].colour,
            )
            for card, each in reversed(seen)
        }
        cards = {card: tableau.portrait(card) for card, _ in seen}
        heading = (say("inwo.seen.title"), say(f"inwo.seen.{'note' if cards else 'nothing'}"))
        self.lay_open(seat, GalleryScene(self.stage, heading, cards, tags=tags))


def _secrets(view: State, seat: int) -> set[str]:
    player = view.players[seat]
    return set(view.hidden((*player.plots, *player.waiting, *player.stash, *view.looking))) - {""}
