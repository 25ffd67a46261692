"""The Plots that would add to an attack, each tried out by the rules on a copy of the table."""

from collections.abc import Iterable
from typing import NamedTuple

from game.bots.inwo.rivals.lookahead import UNANSWERED
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.engine import Game, Step
from game.rules.inwo import attack_strength, attacks, drafting, playable, windows
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at


class Boost(NamedTuple):
    card: str
    choices: tuple[Choice, ...]
    # The table once it has taken effect, and the roll that the attack then needs.
    after: State
    needed: int
    # Whether it costs more than the card itself.
    dear: bool


def strengthens(play: Play) -> bool:
    effect = play.does[0]
    adds = effect.kind in ("add", "multiply", "attack_bonus") and effect.use != "defence"
    return adds and play.lasts in ("action", "attack")


def is_dear(play: Play) -> bool:
    return bool(play.prices) or "burn_out" in play.kinds


def tried(view: State, attack: Attack, plots: Iterable[str]) -> list[Boost]:
    """The best way to play each of these Plots that helps, the strongest first."""
    if not (useful := [card for card in plots if any(map(strengthens, view.card(card).plays))]):
        return []
    trial, window = view.copy(), window_at("attack", attack.seat, "", attack.seat)
    trial.attack, trial.steps = attack, [Step("halt")]
    survey, found = Survey(trial), dict[str, Boost]()
    without = attack_strength.needed(survey, attack)
    for offer in playable.allowed(survey, window, useful):
        if not strengthens(play := windows.play_of(trial, offer)):
            continue
        game = Game(UNANSWERED, trial.copy())
        drafting.begin(game.state, window, offer)
        game.advance()
        for choices, after in _ways(game, (offer,)):
            needed = attack_strength.needed(Survey(after), after.current_attack)
            if needed > (found[offer.card].needed if offer.card in found else without):
                found[offer.card] = Boost(offer.card, choices, after, needed, is_dear(play))
    return sorted(found.values(), key=lambda boost: (boost.dear, -boost.needed))


def _ways(game: Game[State], made: tuple[Choice, ...]) -> list[tuple[tuple[Choice, ...], State]]:
    """On each Group that could have it, the leader first, and with the weakest payer."""
    state, decision = game.state, game.decision
    if decision is None:
        return [] if state.attack is None or attacks.is_void(state) else [(made, state)]
    offers = [offer for offer in decision.choices if offer != CANCEL]
    if decision.kind == "pay":
        offers = sorted(offers, key=lambda offer: Survey(state).power(offer.card))[:1]
    found = []
    for offer in sorted(offers, key=lambda offer: offer.card != state.current_attack.leader):
        twin = game.copy()
        twin.apply(offer)
        found += _ways(twin, (*made, offer))
    return found
