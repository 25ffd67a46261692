"""Who is asked in the classic game, and what a seat's secrets are."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.gate import spaces
from game.gate.classic import (
    attack_plans,
    interest,
    obvious,
    other_bribes,
    sketches,
    stakes,
    standings,
)
from game.gate.moves import Planning, WholeMove
from game.gate.policy import Policy, Question, Wishes
from game.gate.sight import Stakes, Standing
from game.gate.spaces import Space
from game.rules.classic import placing
from game.rules.classic.modifiers import POSITION_BY_DEPTH
from game.rules.classic.rivals import contest, deals
from game.rules.classic.state import Attack, State
from game.rules.core.branches import arrow_of
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind, Verb

# Questions that cannot be put without showing what a treasury holds.
_ABOUT_MONEY: tuple[DecisionKind, ...] = ("turn", "fund", "share", "upkeep", "tax_bill")
_QUIET_VERBS: tuple[Verb, ...] = (
    "transfer",
    "target",
    "aid",
    "withdraw",
    "cancel",
    "place",
    "charge",
    "use",
)
_SECONDS_FOR_A_ROOM, _SECONDS_TO_BID, _SECONDS_FOR_A_SPECIAL = 3.0, 4.0, 6.0
# Nobody else is kept waiting, and the attack may have been skipped to.
_SECONDS_TO_BID_ALONE = 6.0
_SECONDS_ON_A_PHONE, _SECONDS_TO_BID_ON_A_PHONE, _SECONDS_FOR_A_PARTY = 4.0, 6.0, 7.0


def _exposes_a_side(view: State, placement: Choice) -> bool:
    """The Servants' die names a side, and they pass over Groups without Power (S3.1)."""
    if not (view.solo and view.options.targeting == "die" and view.card(placement.card).power):
        return False
    structure = view.active.structure
    others = (card for card in structure.groups if card != placement.card and view.card(card).power)
    wing = structure.wing_at(arrow_of(placement))
    return all(structure.nodes[card].wing != wing for card in others)


class ServantsPolicy(Policy[State]):
    def stakes(self, view: State, /) -> Stakes | None:
        attack = view.attack
        return stakes.of_attack(view, attack) if attack and attack.target else None

    def stakes_of(self, view: State, move: WholeMove, /) -> Stakes | None:
        match move.kind:
            case "back" | "oppose":
                attack = view.current_attack
            case kind:
                attack = Attack(kind, move.lead, move.target)
        paid = stakes.after_paying(view, move.spend)
        return replace(stakes.of_attack(paid, attack), odds=move.odds_of_success)

    def standings(self, public: State, /) -> tuple[Standing, ...]:
        return tuple(standings.of_seat(public, seat) for seat in range(len(public.players)))

    def planning(self, question: Question[State], lead: str = "", /) -> Planning:
        return attack_plans.planning(question, lead)

    def every_move(self, question: Question[State], /) -> Planning:
        if sketches.is_crowded(question):
            return sketches.planning(question)
        return super().every_move(question)

    def _variations(self, question: Question[State], usual: list[WholeMove], /) -> list[WholeMove]:
        attack, kind = question.view.attack, question.decision.kind
        if kind in ("spending", "defence") or (kind == "attack" and attack and attack.payments):
            return other_bribes.bids(question)
        return [other for move in usual for other in other_bribes.attacks(question, move)]

    def obvious(self, question: Question[State], /) -> tuple[Choice, ...]:
        return obvious.answer(question)

    def spaces(self, view: State, placements: Sequence[Choice], /) -> list[Space]:
        return spaces.ranked(
            spaces.space_of(view, each, placing.MOVER, POSITION_BY_DEPTH)._replace(
                exposes_a_side=_exposes_a_side(view, each)
            )
            for each in placements
        )


class ClassicPolicy(ServantsPolicy):
    windows = ("income", "rival_turn", "answer", "rolled", "last_call", "spending")

    def can_pass_by(self, question: Question[State], wishes: Wishes, /) -> bool:
        """A seat is always asked about an attack that it makes or suffers."""
        seat, view, decision = question
        if wishes.stop_always:
            return wishes.unobserved and decision.kind != "spending" and not decision.offers("play")
        if wishes.unobserved and not wishes.in_company:
            return not interest.has_something_to_say(view, decision, seat)
        return not interest.is_at_stake(view.view(None), decision)

    def asked_by_name(self, view: State, decision: Decision, /) -> Collection[int | None]:
        return interest.parties(view) if decision.kind == "spending" else ()

    def asks_the_room(self, question: Question[State], _viewer: int | None, /) -> bool:
        return question.decision.kind != "spending"

    def patience(
        self, question: Question[State], people: Collection[int], of_the_room: bool, /
    ) -> float | None:
        """It waits for a party to an attack, and for anybody when the game hangs on it."""
        seat, view, decision = question
        if interest.decides_the_game(view.view(None), decision):
            return None
        if not of_the_room:
            waits = not interest.parties(view).isdisjoint(decision.seats)
            seconds = _SECONDS_TO_BID if len(people) > 1 else _SECONDS_TO_BID_ALONE
            return None if waits else seconds
        if len(people) > 1:
            return _SECONDS_FOR_A_ROOM
        is_personal = decision.kind != "rival_turn" and seat in interest.parties(view)
        return None if is_personal else _SECONDS_FOR_A_SPECIAL

    def patience_on_a_phone(self, question: Question[State], /) -> float | None:
        seat, view, decision = question
        if interest.decides_the_game(view.view(None), decision):
            return None
        is_a_party = view.attack is not None and seat in interest.parties(view)
        if decision.kind != "spending":
            return _SECONDS_FOR_A_PARTY if is_a_party else _SECONDS_ON_A_PHONE
        return None if is_a_party else _SECONDS_TO_BID_ON_A_PHONE

    def filled_in_after(self, view: State, choices: Sequence[Choice], /) -> list[Choice]:
        """A counter-offer starts from the offer. Money comes last, to be the first undone."""
        if not (view.deal and deals.COUNTER in choices):
            return []
        mirrored = view.deal._replace(gives=view.deal.takes, takes=view.deal.gives)
        return sorted(deals.choices_for(mirrored), key=lambda term: term.option == "money")

    def is_a_term(self, choice: Choice, /) -> bool:
        return choice.verb in (deals.GIVE, deals.ASK, "pledge")

    def needs_privacy(self, own: Question[State], _public: State, /) -> bool:
        _, view, decision = own
        # Whether Accept is grey would tell what the treasury holds.
        asked_to_pay = decision.kind == "reply" and bool(view.deal and view.deal.takes.money)
        return view.options.hidden_money and (decision.kind in _ABOUT_MONEY or asked_to_pay)

    def face_down(self, own: Question[State], public: State, /) -> Question[State]:
        seat, view, decision = own
        hand = set(view.players[seat].hand)
        choices = [each for each in decision.choices if not {each.card, each.target} & hand]
        if view.options.hidden_money and decision.kind == "spending":
            # A highest amount, or its absence, would count the treasury for anybody.
            choices = [each for each in choices if each.verb != "pay"] + [
                Choice("pay", card, option=side, amount=deals.MOST_UNSEEN, seat=seat)
                for card, side in contest.purses(public, seat)
            ]
        return Question(seat, public, decision._replace(choices=tuple(choices)))

    def keeps_the_screen(self, _decision: Decision, choice: Choice, /) -> bool:
        """Money stays in sight only while its owner goes on deciding about it."""
        return choice.verb in _QUIET_VERBS
