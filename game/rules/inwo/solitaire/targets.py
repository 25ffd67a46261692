"""What can be done with a Target, and what a copy does to its twin (L2.4, L2.8d, L2.8h)."""

from game.rules.core.decisions import Choice, Reason, because, offered
from game.rules.core.engine import Rulebook, Step, push
from game.rules.core.events.inwo import CopyThwarted
from game.rules.inwo import attack_strength, attacks, joining, moving, playable, tokens, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS, AttackKind


def twin_of(state: State, card: str) -> str:
    cards = state.pack.cards
    printed = cards[card]
    for each in state.active.structure.groups:
        if cards[each].name == printed.name:
            return "" if printed.ability("many") else each
    return ""


def copies(state: State) -> list[str]:
    return [card for card in state.targets if twin_of(state, card)]


def _vet(state: State, _step: Step) -> None:
    """A card that cannot enter play goes at once, unless a Plot in hand could let it in."""
    for card in state.targets:
        if zones.entry_refusal(state, card) and not twin_of(state, card):
            survey, window = Survey(state), Window("main", state.turn.seat)
            if not any(
                card in playable.picks(survey, play, playable.viewpoint(survey, window, plot))
                for plot in (*state.active.plots, *state.turned)
                for play in state.card(plot).plays
                if play.effect("revive")
            ):
                zones.put(state, card, "discards", "barred")


def attack_refusal(survey: Survey, kind: AttackKind, leader: str, target: str) -> Reason | None:
    state = survey.state
    if state.turn.phase != "main":
        return because("main_phase_only")
    if not tokens.has_action(state, leader):
        return because("no_token", leader)
    if target in state.turn.resting and target in state.active.waiting:
        return because("resting", target)
    if target in state.active.waiting and kind != "control":
        return because("only_control", target)
    return joining.attack_refusal(survey, joining.draft(survey, kind, leader, target))


def attack_offers(survey: Survey) -> list[Choice]:
    """Those of the main phase."""
    state, player = survey.state, survey.state.active
    if not (leaders := tokens.leaders(state, player.structure.nodes)):
        return []
    cards, resting = state.pack.cards, state.turn.resting
    loose = [card for card in state.targets if cards[card].kind == "group"]
    held = [card for card in player.waiting if cards[card].kind == "group" and card not in resting]
    return joining.attack_offers(
        survey,
        state.turn.seat,
        leaders,
        {"control": loose + held, "destroy": [*loose, *player.structure.groups]},
    )


def attack(state: State, _step: Step, choice: Choice) -> None:
    attacks.begin(state, attacks.of_choice(Survey(state), choice))


def take_offers(state: State) -> list[Choice]:
    return [
        offered("take", card)
        for card in state.targets
        if state.card(card).kind == "resource" and not zones.entry_refusal(state, card)
    ]


def take(state: State, _step: Step, choice: Choice) -> None:
    push(state, Step("vet_targets"))
    moving.take_resource(state, choice.card, state.turn.seat)


def copy_attack(survey: Survey, card: str) -> Attack | None:
    """Whichever kind gives the copy the better roll; None if its twin is immune to both."""
    twin = twin_of(survey.state, card)
    drafts = (Attack(kind, NOBODY, twin, card) for kind in ORDINARY_ATTACKS)
    legal = [each for each in drafts if joining.attack_refusal(survey, each) is None]
    return max(legal, key=lambda each: attack_strength.needed(survey, each), default=None)


def face(state: State, _step: Step, choice: Choice) -> None:
    push(state, Step("copy_leaves", choice.card))
    if chosen := copy_attack(Survey(state), choice.card):
        attacks.begin(state, chosen)
    else:
        state.emit(CopyThwarted(event="copy_thwarted", card=choice.card))


RULES: Rulebook[State] = {
    "vet_targets": _vet,
    "copy_leaves": lambda state, step: zones.discard(state, step.card, "copy_left"),
}
