"""What cannot be destroyed is safe from every card that would destroy it (N1.12)."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.inwo.survey import Survey


def is_spared(survey: "Survey", card: str, by: str, *, killing: bool = False) -> bool:
    """A shelter that is named in secret turns only attacks away."""
    kind = "assassination" if killing else "destroy"
    for force in (*survey.in_force("immune"), *survey.in_force("survive")):
        during, at = force.effect.during, force.at
        if (
            kind in during.attacks
            and not (during.attacker or during.leader)
            and not any(play.secret for play in survey.state.card(at.source).plays)
            and survey.matches(during.target, card, at)
            and not (during.unless and survey.matches(during.unless, by, at))
        ):
            return True
    return False
