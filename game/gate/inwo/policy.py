"""Who is asked in INWO, for how long, and what a seat's secrets are."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.gate import spaces
from game.gate.inwo import bids, interest, obvious, stakes, standings
from game.gate.inwo.attack_plans import AttackPlanner
from game.gate.moves import Planning, WholeMove
from game.gate.policy import Overlooked, Policy, Question, Wishes
from game.gate.sight import Stakes, Standing
from game.gate.spaces import Space
from game.rules.core.alignments import compare
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import goals, joining, moving, windows
from game.rules.inwo.attack_strength import CLOSENESS, LOYALTY
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.rivals.main_phase import END_TURN
from game.rules.inwo.solitaire import foresight
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# Questions that can be put with the hand face down, and those that never can.
_HALF_PUBLIC: tuple[DecisionKind, ...] = (*interest.WINDOWS, "turn", "closing", "aim")
_SEALED: tuple[DecisionKind, ...] = ("illuminati", "lead")
_PRIVATE: tuple[DecisionKind, ...] = (*_SEALED, "takeover", "haggle", "turn_up")
_PARTING_VERBS: tuple[Verb, ...] = ("end_turn", "claim", "offer", "accept")
_WEIGHTY = ("attack", "announced", "rolled", "supported", "rival_takeover")
_LONG_WAIT, _SHORT_WAIT, _BEAT = 7.0, 3.5, 2.5
_WAIT_FOR_A_PARTY = 10.0


def _secrets(view: State, seat: int) -> set[str]:
    player = view.players[seat]
    return set(view.hidden((*player.plots, *player.waiting, *player.stash, *view.looking))) - {""}


def _patience_of_a_room(public: State, decision: Decision, people: Collection[int]) -> float | None:
    if interest.opposed_by_a_bot(public, decision, people) is not None:
        return None
    if interest.decides_the_game(public, decision):
        return None
    is_aimed = decision.moment == "announced" and interest.is_aimed_at_somebody(public, decision)
    return _LONG_WAIT if is_aimed else _BEAT


def _loyalty(survey: Survey, placement: Choice) -> int:
    own, masters = survey.alignments(placement.card), survey.alignments(placement.target)
    known = survey.alignments_between(placement.card, placement.target, placement.target)
    relations = compare(own, masters, known)
    return LOYALTY * sum(relation == "shared" for relation, _, _ in relations)


class _SharedPolicy(Policy[State]):
    def stakes(self, view: State, /) -> Stakes | None:
        return stakes.of_attack(view)

    def stakes_of(self, view: State, move: WholeMove, /) -> Stakes | None:
        trial = view.copy()
        match move.kind:
            case "control" | "destroy" as kind:
                trial.attack = joining.draft(Survey(view), kind, move.lead, move.target)
        found = stakes.of_attack(trial)
        return replace(found, odds=move.odds_of_success) if found else None

    def standings(self, public: State, /) -> tuple[Standing, ...]:
        return tuple(standings.of_seat(public, seat) for seat in range(len(public.players)))

    def planning(self, question: Question[State], lead: str = "", /) -> Planning:
        match question.decision.kind:
            case "turn" | "aim" | "snatch":
                yield from AttackPlanner(question).planning(lead)
            case "attack" if question.view.attack and question.decision.allows(DONE):
                yield bids.whole_moves(question)
            case _:
                yield []

    def obvious(self, question: Question[State], /) -> tuple[Choice, ...]:
        return obvious.answer(question)

    def spaces(self, view: State, placements: Sequence[Choice], /) -> list[Space]:
        return spaces.ranked(
            spaces.space_of(view, each, moving.MOVER, CLOSENESS)._replace(
                loyalty=0 if view.solo else _loyalty(Survey(view), each)
            )
            for each in placements
        )


class SolitairePolicy(_SharedPolicy):
    def sure_win(self, question: Question[State], /) -> tuple[Choice, ...]:
        return obvious.sure_win(question)

    def overlooked(self, view: State, decision: Decision, /) -> Overlooked:
        return Overlooked(foresight.winning_move(view, decision))

    def before_the_roll(
        self, view: State, decision: Decision, choices: Sequence[Choice], /
    ) -> State | None:
        return foresight.at_the_roll(view, decision, choices)

    def phase(self, state: State, /) -> str:
        if state.turn.phase == "beginning":
            return "token" if state.under_way("start") else "plot"
        return "target" if state.turn.phase == "main" and (state.targets or state.attack) else "end"


class InwoPolicy(_SharedPolicy):
    windows = interest.WINDOWS

    def phase(self, state: State, /) -> str:
        if state.turn.phase == "beginning":
            return "draw" if state.under_way("allowance") else "takeover"
        return {"main": "act", "setup": ""}.get(state.turn.phase, "end")

    def can_pass_by(self, question: Question[State], wishes: Wishes, /) -> bool:
        """Where others could tell who is asked, a hand has no say in it."""
        seat, view, decision = question
        if decision.seats != (seat,) or not wishes.unobserved:
            return not (wishes.stop_always or interest.is_at_stake(view.view(None), decision))
        if wishes.stop_always:
            return len(decision.choices) == 1
        return interest.has_nothing_to_say(view, decision, seat)

    def asked_by_name(self, view: State, decision: Decision, /) -> Collection[int | None]:
        """An attack's defender; and its maker, once a rival has joined in."""
        attack = view.attack
        if not (attack and decision.kind == "attack" and len(decision.seats) > 1):
            return ()
        joined = any(each.seat != attack.seat for each in attack.supports)
        return {view.controller(attack.target), attack.seat if joined else None}

    def asks_the_room(self, question: Question[State], viewer: int | None, /) -> bool:
        """An attack can be joined with tokens alone, so a lone seat is asked it face down."""
        seat, view, decision = question
        unnamed = set(decision.seats).difference(self.asked_by_name(view, decision))
        if len(decision.seats) > 1 and unnamed:
            return True
        return decision.kind != "attack" and viewer != seat

    def patience(
        self, question: Question[State], people: Collection[int], of_the_room: bool, /
    ) -> float | None:
        seat, view, decision = question
        if of_the_room:
            return _patience_of_a_room(view.view(None), decision, people)
        if len(people) > 1 and self._has_only_a_hand_to_add(question):
            return _LONG_WAIT
        if view.attack and view.attack.seat == seat:  # it may not be public yet
            return None
        if len(people) > 1:
            view = view.view(None)
        pledged = view.attack and any(not each.spent for each in view.attack.supports)
        own = decision.owner == seat and decision.kind == "response"
        if pledged or own or interest.is_involved(view, decision, seat):
            return None
        return _LONG_WAIT if decision.moment in _WEIGHTY else _SHORT_WAIT

    def patience_on_a_phone(self, question: Question[State], /) -> float | None:
        """It waits for the two sides of an attack, and for whoever a play is aimed at."""
        seat, view, decision = question
        public, attack = view.view(None), view.attack
        if interest.decides_the_game(public, decision):
            return None
        if attack and decision.kind == "attack":
            if attack.seat == seat:
                return _WAIT_FOR_A_PARTY if self._has_only_a_hand_to_add(question) else None
            pledged = any(not each.spent for each in attack.supports)
            return None if pledged or interest.is_involved(public, decision, seat) else _LONG_WAIT
        is_a_rivals_play = decision.moment == "announced" and decision.owner != seat
        is_aimed_at = is_a_rivals_play and interest.is_involved(public, decision, seat)
        if is_aimed_at:
            return None
        is_a_party = attack and seat in (attack.seat, public.controller(attack.target))
        return _LONG_WAIT if is_a_party else _SHORT_WAIT

    def _has_only_a_hand_to_add(self, own: Question[State]) -> bool:
        """To an attack that it makes or suffers. The hand itself has no say in this."""
        seat, public, decision = self.face_down(own, own.view.view(None))
        attack = public.attack
        if not (
            attack and decision.kind == "attack" and interest.is_involved(public, decision, seat)
        ):
            return False
        if not (attack.committed and all(each.spent for each in attack.supports)):
            return False
        if attack.stage not in ("declare", "contest") or interest.decides_the_game(
            public, decision
        ):
            return False
        return not interest.can_sway_openly(public, decision, seat)

    def waits_for_a_look(self, public: State, decision: Decision, seat: int, /) -> bool:
        """The hand comes and goes with every move, so a mere onlooker is only called back."""
        return interest.is_involved(public, decision, seat)

    def time_limit(self, view: State, /) -> int:
        return view.options.time_limit

    def timeout(self, view: State, decision: Decision, /) -> Choice | None:
        """The clock runs until an action is declared. It drops what is half made, then passes."""
        own_go = view.turn.phase == "main" and decision.seats == (view.turn.seat,)
        if not own_go or view.pending or (view.attack and view.attack.committed):
            return None
        return next((each for each in (END_TURN, CANCEL) if decision.allows(each)), None)

    def needs_privacy(self, own: Question[State], public: State, /) -> bool:
        seat, view, decision = own
        if view.attack and not public.attack:  # on a Group in hand, and not yet declared
            return True
        if decision.kind in _HALF_PUBLIC:
            return False
        if decision.kind == "allowance":
            # Any Plot could be one that must come before the draw. The takeover keeps the screen,
            # unless other seats' draws come between: then its player looks only if they wish to.
            return not public.shared_turns and FACE_DOWN in public.players[seat].plots
        if decision.kind == "claim":
            return not goals.has_won(public, seat)
        named = {decision.card, *(choice.card for choice in decision.choices)}
        return decision.kind in _PRIVATE or not named.isdisjoint(_secrets(view, seat))

    def waits_for_a_press(self, own: Question[State], /) -> bool:
        """No clock takes a hand away as a turn begins, or draws before a hidden Plot is seen."""
        seat, view, decision = own
        if decision.kind == "allowance":
            return view.shared_turns and FACE_DOWN in view.view(None).players[seat].plots
        return decision.kind == "takeover" and not decision.offers("buy")

    def is_answered_from_the_hand(self, decision: Decision, /) -> bool:
        """An attack can be joined with tokens alone."""
        return decision.kind in ("turn", "takeover", "rolled", "response")

    def is_drafting(self, view: State, /) -> bool:
        return view.draft is not None or bool(view.attack and not view.view(None).attack)

    def picks_from_findings(self, view: State, /) -> bool:
        return bool(view.looking)

    def face_down(self, own: Question[State], public: State, /) -> Question[State]:
        seat, view, decision = own
        secrets = _secrets(view, seat)

        def is_public(choice: Choice) -> bool:
            if {choice.card, choice.target} & secrets:
                return False
            if choice.verb == "claim":
                return decision.kind == "claim"
            return choice.verb != "play" or set(windows.play_of(view, choice).among) <= {"play"}

        if view.draft and view.draft.at.source not in secrets:
            public.draft = view.draft
        card = "" if decision.card in secrets else decision.card
        choices = tuple(filter(is_public, decision.choices))
        return Question(seat, public, decision._replace(choices=choices, card=card))

    def keeps_the_screen(self, decision: Decision, choice: Choice, /) -> bool:
        passes = choice.verb == "done" and decision.kind in self.windows
        if passes and decision.moment == "draw":  # its player's own draw goes on
            return True
        return not (passes or choice.verb in _PARTING_VERBS or decision.kind in _SEALED)
