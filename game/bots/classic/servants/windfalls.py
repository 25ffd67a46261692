"""What rule cards would pay for an attack, or charge for it, beyond the Group itself."""

from game.rules.classic import triggers
from game.rules.classic.effects_in_force import in_force
from game.rules.classic.state import Attack, State
from game.rules.core import sums

# An action usually takes a Group, which is worth 10, but the best targets have gone by then.
_ACTION_WORTH = 5.0
# Stands for the bribe, which is not yet chosen, when a refund is weighed.
_USUAL_BRIBE = 3


def by_roll(view: State, attack: Attack, mb_worth: float) -> list[float]:
    """What is to be expected for each roll needed, from 0 to 10. Empty if no card waits."""
    if not in_force(view, *triggers.WAITING):
        return []
    worths: dict[tuple[str, ...], float] = {}

    def worth(needed: int, *, success: bool) -> float:
        happened = triggers.of_attack(attack._replace(needed=needed), success=success)
        if happened not in worths:
            worths[happened] = 0
            for _, ability in triggers.due(view, happened, attack.target):
                money = ability.amount
                if ability.effect == "refund":
                    money = min(money, _USUAL_BRIBE)
                is_action = triggers.gives_an_action(ability)
                worths[happened] += _ACTION_WORTH if is_action else money * mb_worth
        return worths[happened]

    return [
        sums.chance(needed) * worth(needed, success=True)
        + (1 - sums.chance(needed)) * worth(needed, success=False)
        for needed in range(sums.HIGHEST_SUCCESS + 1)
    ]
