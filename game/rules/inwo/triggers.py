"""Plays that happen by themselves at their moment."""

from collections.abc import Iterable

from game.rules.core.engine import Step
from game.rules.inwo.card_matching import is_kind
from game.rules.inwo.effects_in_force import SELF, linked_to
from game.rules.inwo.grammar import ALWAYS, Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Moment

# A card that speaks of taking part in an attack hears of these in another seat's attack too.
_SHARED_WITH_ALLIES = ("kill", "fumbled", "rolled")


def due(state: State, moment: Moment, seat: int, subject: str = "") -> list[Step]:
    """The steps for a seat's triggers. Take them before the event changes what they ask about."""
    if seat == NOBODY or not (triggered := state.pack.triggering.get(moment)):
        return []
    listeners = [(card, seat) for card in _listeners(state, seat, subject) if card in triggered]
    listeners += _allies(state, seat) if moment in _SHARED_WITH_ALLIES else []
    if not listeners:
        return []
    cards = state.pack.cards
    return [
        Step("trigger", card, subject, owner, index)
        for card, owner in listeners
        for index, play in enumerate(cards[card].plays)
        if play.automatic and moment in play.when and (owner == seat or play.during.attacker)
        if _fires(Survey(state), card, play, owner, subject)
    ]


def after_link(state: State, at: Viewpoint) -> list[Step]:
    """What a card does by itself to the Group that its own play has just linked it to."""
    steps = (step for card in at.cards for step in due(state, "resolved", at.seat, card))
    return [step for step in steps if step.card == at.source]


def after_attack(state: State, verdict: str) -> list[Step]:
    """The steps for the cards that made the attack that is ending, joined it or were played."""
    if not (triggered := state.pack.triggering.get("decided")):
        return []
    attack, steps = state.current_attack, []
    for card, (seat, attacking) in _parties(attack).items():
        for index, play in enumerate(state.card(card).plays if card in triggered else ()):
            fits = verdict_fits(play, verdict, attacking=attacking)
            due_now = play.automatic and "decided" in play.when and fits and seat != NOBODY
            if due_now and _fires(Survey(state), card, play, seat, attack.target):
                steps.append(
                    Step("trigger", card, attack.target if play.subject else "", seat, index)
                )
    return steps


def _parties(attack: Attack) -> dict[str, tuple[int, bool]]:
    """Each with its seat, and whether it is on the attacking side."""
    found = {at.source: (at.seat, at in attack.bonuses) for at in attack.used}
    found |= {each.card: (each.seat, each.side != "oppose") for each in attack.supports}
    return found | {attack.card: (attack.seat, True)}


def verdict_fits(play: Play, verdict: str, *, attacking: bool = True) -> bool:
    """Whether an attack has ended as a play asks. Its `own` outcome is a win for its side."""
    success = verdict != "failed"
    return {
        "own": success == attacking,
        "succeeding": success,
        "failing": not success,
        "destroying": verdict == "destroyed",
        "sparing": verdict == "spared",
    }.get(play.outcome, True)


def of_commitment(state: State, before: Attack) -> list[Step]:
    """For the defender and each seat that has just come in against it, if they are rivals."""
    if "committed" not in state.pack.triggering:
        return []
    attack = state.current_attack
    owner = state.controller(attack.target)
    if owner == attack.seat or NOBODY in (owner, attack.seat):
        return []
    seats = [seat for seat in _assailants(attack) if seat not in (owner, *_assailants(before))]
    seats += [] if before.committed else [owner]
    return [step for seat in seats for step in due(state, "committed", seat, attack.target)]


def _assailants(attack: Attack) -> list[int]:
    return [*dict.fromkeys(s.seat for s in attack.supports if s.spent and s.side != "oppose")]


def of_mention(state: State, seat: int, cards: Iterable[str]) -> list[Step]:
    """A seat has aimed at these cards, or spent their tokens."""
    if "mentioned" not in state.pack.triggering:
        return []
    return [
        step
        for card in dict.fromkeys(cards)
        for step in due(state, "mentioned", seat, card)
        if any((each.at.source, each.at.cards) == (step.card, (card,)) for each in state.lasting)
    ]


def of_mentions_in(state: State, attack: Attack) -> list[Step]:
    steps = []
    for seat in range(len(state.players)) if "mentioned" in state.pack.triggering else ():
        cards = [each.card for each in attack.supports if each.seat == seat]
        cards += (attack.target, *attack.payers) if seat == attack.seat else ()
        steps += of_mention(state, seat, cards)
    return steps


def _allies(state: State, seat: int) -> list[tuple[str, int]]:
    """The cards of the other seats that aid this one's attack, each with its seat."""
    supports = state.attack.supports if state.attack and state.attack.seat == seat else ()
    allies = dict.fromkeys(s.seat for s in supports if s.side == "aid" and s.seat != seat)
    return [(card, ally) for ally in allies for card in state.players[ally].in_play]


def _listeners(state: State, seat: int, subject: str) -> tuple[str, ...]:
    foreign = (subject,) if subject and state.controller(subject) != seat else ()
    return (*state.players[seat].in_play, *state.table, *foreign)


def _fires(survey: Survey, card: str, play: Play, seat: int, subject: str) -> bool:
    state = survey.state
    if play.needs_rival and state.solo:
        return False
    if play.outcome and "attacked" in play.when and not verdict_fits(play, state.turn.verdict):
        return False
    if survey.silenced(card) and not any(effect.drawback for effect in play.does):  # N1.15
        return False
    if state.controller(card) != seat and card not in state.table and play.subject != SELF:
        return False
    at, attack = Viewpoint(card, seat, linked_to(state, card)), state.attack
    if play.subject and not survey.matches(play.subject, subject, at):
        return False
    return play.during == ALWAYS or bool(
        attack and is_kind(attack, play.during.attacks) and survey.meets(play.during, attack, at)
    )
