"""A character's attitude follows from the ledger and its temperament."""

import pytest

from game.diplomacy.ledger import Deed, Ledger, Loss
from game.diplomacy.promises import Promise, Verdict
from game.presentation.attitudes import feelings
from game.storage.occupant import Occupant

ATTACKED = Ledger(round=3, deeds=(Deed(0, 1, "attack", 0, 5, 2),))


def settled(outcome, to):
    return Ledger(round=3, verdicts=(Verdict(Promise(0, to, "peace"), outcome, 5, 2, 0),))


ROBBED = settled("broken", 2)._replace(deeds=ATTACKED.deeds, losses=(Loss(0, 1, 2, 0),))
THREATENED_SINCE = ATTACKED._replace(deeds=(*ATTACKED.deeds, Deed(0, 1, "threat", 0, 9, 3)))


@pytest.mark.parametrize(
    ("character", "ledger", "told"),
    [
        ("purl", ATTACKED, "Holds a grudge: you attacked them in round 2."),
        ("abacus", ATTACKED, "Has nothing against you."),
        ("purl", settled("broken", 1), "Holds a grudge: you betrayed them in round 2."),
        ("abacus", settled("broken", 1), "Distrusts you: you betrayed them in round 2."),
        ("purl", settled("broken", 2), "Distrusts you: you broke a promise in round 2."),
        ("purl", settled("kept", 1), "Trusts you: you kept a promise in round 2."),
        ("purl", ROBBED, "Holds a grudge: you cost them a Group in round 2."),
        ("abacus", ROBBED, "Sore, but bears no grudge: you cost them a Group in round 2."),
        ("purl", THREATENED_SINCE, "Holds a grudge: you attacked them in round 2."),
        ("", ATTACKED, ""),
    ],
)
def test_granny_never_forgets_and_abacus_bears_no_grudge(character, ledger, told):
    occupants = [Occupant("Ann", "", ""), Occupant("Bot", "", "", "schemer", character)]
    assert feelings(ledger, occupants, 1).in_full == told
