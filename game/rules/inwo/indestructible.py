"""What cannot be destroyed is safe from every card that would destroy it (N1.12)."""

from game.rules.inwo.card_matching import CardMatcher


def is_spared(matcher: CardMatcher, card: str, by: str, *, killing: bool = False) -> bool:
    """A shelter that is named in secret turns only attacks away."""
    if matcher.has("foist", card):  # only an attack gets rid of it
        return True
    kind = "assassination" if killing else "destroy"
    for force in (*matcher.in_force("immune"), *matcher.in_force("survive")):
        during, at = force.effect.during, force.at
        if (
            kind in during.attacks
            and not (during.attacker or during.leader)
            and not any(play.secret for play in matcher.state.card(at.source).plays)
            and matcher.matches(during.target, card, at)
            and not (during.unless and matcher.matches(during.unless, by, at))
        ):
            return True
    return False
