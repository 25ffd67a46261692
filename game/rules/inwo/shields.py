"""What keeps a play from a rival's cards: a first turn, immunity, safe keeping (N2.8, N15, X6)."""

from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import covers_structure
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting, Viewpoint
from game.rules.inwo.survey import Survey


def protected(state: State, victim: int, by: int) -> bool:
    """N2.8, N2.9"""
    if state.solo or NOBODY in (victim, by) or victim == by:
        return False
    player = state.players[victim]
    return not player.turns_done and by not in player.provoked


def is_exempt(survey: Survey, seat: int, card: str) -> bool:
    """Whether a card of a seat says that this one cannot be used against it."""
    return any(force.at.seat == seat for force in survey.on("exempt", card))


def in_truce(state: State, victim: int, by: int) -> bool:
    """Whether one seat cannot yet attack another (N2.8, N23.2, P3.3)."""
    duel = state.options.players == 2 and victim not in (by, NOBODY)
    return protected(state, victim, by) or (duel and not state.players[by].turns_done)


def is_wary_of(survey: Survey, force: EffectInForce, card: str) -> bool:
    """Whether an immunity is one to this card. With X6 it is only ever to Groups' tokens."""
    state, during = survey.state, force.effect.during
    if not survey.matches(during.attacker, card, force.at):
        return False
    if state.options.simple_immunity and not during.attacks and state.card(card).kind != "group":
        return False
    if state.card(force.at.source).kind == "illuminati" and state.card(card).ability(
        "pierce_immunity"
    ):
        return False
    return not (during.unless and survey.matches(during.unless, card, force.at))


def _covers(survey: Survey, force: EffectInForce, card: str) -> bool:
    """A whole structure's immunity covers its player's other cards too (N15.6, X6)."""
    target = force.effect.during.target
    if covers_structure(target) and survey.state.controller(card) == force.at.seat:
        return True
    return survey.matches(target, card, force.at)


def _as_announced(survey: Survey) -> Survey:
    """Without X3 a play is in force from its announcement, even against its answers (N17.2)."""
    state = survey.state
    if not state.pending:
        return survey
    lasting = [each for each in state.pending if state.play_of(each).standing]
    if state.options.five_steps or not lasting:
        return survey
    trial = state.copy()
    trial.lasting += tuple(Lasting(each.at, each.play, each.partner) for each in lasting)
    return Survey(trial)


def _immune(survey: Survey, card: str, to: str, seat: int) -> bool:
    if not survey.in_force("immune"):
        return False
    survey, simple = _as_announced(survey), survey.state.options.simple_immunity
    for force in survey.in_force("immune"):
        effect = force.effect
        if (
            effect.during.attacker
            and (effect.wholly or (simple and not effect.during.attacks))
            and force.at.seat != seat  # N15.9
            and is_wary_of(survey, force, to)
            and _covers(survey, force, card)
        ):
            return True
    return False


def shrugs_off(survey: Survey, target: str, at: Viewpoint) -> bool:
    """Whether a Group is immune to what a card would add to an attack on it (N15.5)."""
    state = survey.state
    if state.solo or state.options.simple_immunity:
        return False
    return _immune(survey, target, at.source, at.seat)


def reaches(survey: Survey, at: Viewpoint, card: str) -> bool:
    """Whether a play can touch a card. A rival's Illuminati stands for its hand and decks."""
    state = survey.state
    owner = state.controller(card)
    if card in state.table and not state.order_colour(card):  # a linked Plot, say
        return not protected(state, state.table[card], at.seat)
    if state.solo or owner in (at.seat, NOBODY):
        return True
    if protected(state, owner, at.seat):
        return False
    for force in survey.on("guard_resources", card):
        if force.at.source == state.links.get(card) and not force.effect.optional:
            return False
    if state.options.simple_immunity and state.card(at.source).kind != "plot":
        return True
    return not _immune(survey, card, at.source, at.seat)


def may_pay(survey: Survey, at: Viewpoint, payer: str) -> bool:
    """With X6, a token cannot pay for what affects a card immune to its Group (X6.1 to X6.4)."""
    state = survey.state
    if state.solo or not (state.options.simple_immunity and survey.in_force("immune")):
        return True
    objects = [*at.cards, *([state.players[at.rival].illuminati] if at.rival != NOBODY else [])]
    kinds = {kind for play in state.card(at.source).plays for kind in play.kinds}
    if "cancel_plot" in kinds:
        objects += [card for made in state.pending[-1:] for card in made.payers]
    if "attack_bonus" in kinds and state.attack and not objects:
        objects.append(state.attack.target)
    return not any(_immune(survey, card, payer, at.seat) for card in objects)
