"""Changing a target's alignments to suit the attack on it (C14.7)."""

from game.bots.bot import Plan
from game.bots.classic.rivals import attacking
from game.bots.classic.rivals.appraisal import Appraiser
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import CANCEL, Choice, Decision


def _helpful_changes(view: State, attack: Attack) -> list[Choice]:
    """Likeness helps every attack but one to destroy. A reversal counts double, so comes first."""
    theirs, found = view.alignments(attack.target), list[Choice]()
    for name in view.alignments(attack.lead):
        alignment = view.pack.alignments[name]
        good, bad = name, alignment.opposite
        if attack.kind == "destroy":
            good, bad = bad, good
        if alignment.with_itself != "shared" or not good or good in theirs:
            continue
        if bad in theirs:
            found.insert(0, Choice("reverse", target=attack.target, option=bad))
        else:
            found.append(Choice("add", target=attack.target, option=good))
    return found


def prepare(view: State, decision: Decision, attack: Attack) -> Plan:
    """The choices to make before this attack, if we have a Group that can help it so."""
    for use in decision.offers("use"):
        if ability_of(view, use.card, "realign") and use.card != attack.target:
            changes = _helpful_changes(view, attack)
            return (use, changes[0]) if changes else ()
    return ()


def choose(mind: Appraiser, decision: Decision) -> Plan:
    prospect = attacking.best(mind)
    changes = _helpful_changes(mind.view, prospect.attack) if prospect else []
    return (next(filter(decision.allows, changes), CANCEL),)
