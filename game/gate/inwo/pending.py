"""An attack as it will stand once the plays that wait for an answer have taken effect (N17)."""

from game.bots.inwo.rivals.lookahead import UNANSWERED
from game.rules.core.decisions import Decision
from game.rules.core.engine import Game, Step
from game.rules.core.sums import Term
from game.rules.inwo import attack_strength, attacks
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def terms_ahead(view: State, decision: Decision, *, last_cancelled: bool = False) -> list[Term]:
    """The terms as they are now, if what the plays will do cannot be told or ends the attack."""
    if decision.moment == "announced" or view.draft:
        return terms_once_resolved(view, last_cancelled=last_cancelled)
    return attack_strength.terms(Survey(view), view.current_attack)


def terms_once_resolved(view: State, *, last_cancelled: bool = False) -> list[Term]:
    after = _resolved(view, last_cancelled) if _can_be_foreseen(view) else view
    if after is not view and (after.attack is None or attacks.is_void(after)):
        after = view
    return attack_strength.terms(Survey(after), after.current_attack)


def chance_if_cancelling(view: State, card: str) -> float | None:
    """The attack's, if the play being drafted cancelled this card's action. None for any other."""
    draft = view.draft
    if not (draft and view.attack and "cancel_action" in view.play_of(draft).kinds):
        return None
    trial = view.copy()
    trial.pending += (draft._replace(stage="made", at=draft.at.picking(card)),)
    if view.attack.rolled or not _can_be_foreseen(trial):
        return None
    after = _resolved(trial, last_cancelled=False)
    if after.attack is None or attacks.is_void(after):
        return 0
    return attack_strength.chance(Survey(after), after.attack)


def _can_be_foreseen(view: State) -> bool:
    plays = [view.play_of(made) for made in view.pending]
    return bool(plays) and not any(play.dice or play.secret for play in plays)


def _resolved(view: State, last_cancelled: bool) -> State:
    trial = view.copy()
    if last_cancelled:
        trial.pending = (*view.pending[:-1], view.pending[-1]._replace(cancelled=True))
    trial.draft = None
    trial.steps = [Step("halt"), *(Step("resolve") for _ in view.pending)]
    game = Game(UNANSWERED, trial)
    game.advance()
    return game.state
