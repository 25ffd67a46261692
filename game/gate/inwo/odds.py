"""The chance of the roll that an INWO choice leads to or changes."""

from game.gate.policy import Question
from game.rules.core.decisions import Choice
from game.rules.inwo import attack_strength, attacks, joining
from game.rules.inwo.solitaire import plots, targets
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Agents, Attack
from game.rules.inwo.survey import Survey


def of_choices(question: Question[State]) -> list[float | None]:
    survey = Survey(question.view)
    return [_of_choice(question, survey, choice) for choice in question.decision.choices]


def _of_choice(question: Question[State], survey: Survey, choice: Choice) -> float | None:
    seat, view, decision = question
    attack = None
    if choice.verb == "attack":
        attack = attacks.of_choice(survey, choice)
    elif choice.verb == "face":
        attack = targets.copy_attack(survey, choice.card)
    elif choice.verb == "victim":
        struck = plots.preview(view, decision.card, choice.card)
        survey, attack = Survey(struck), struck.attack
    elif decision.kind == "attack" and view.attack:
        attack = _joined(view.attack, seat, choice)
    return attack_strength.chance(survey, attack) if attack else None


def _joined(attack: Attack, seat: int, choice: Choice) -> Attack | None:
    match choice.verb:
        case "aid" | "oppose":
            return joining.with_support(attack, choice.card, choice.verb, seat)
        case "withdraw":
            return joining.without_pledge(attack, choice.card)
        case "agents":
            side: joining.Side = "aid" if choice.option == "aid" else "oppose"
            return attack._replace(agents=Agents(choice.card, side, seat))
        case "done" | "pass":
            return attack
    return None
