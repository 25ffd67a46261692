"""Effects that clear Zaps, and what keeps a Freeze or a Zap from being played (N19, A3)."""

from game.rules.core.decisions import Reason, because
from game.rules.inwo import freezes, zaps, zones
from game.rules.inwo.effects.deed import Handler, affected, play_with
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Lasting, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _turns_back(state: State, effect: Effect, at: Viewpoint) -> bool:
    return play_with(state, effect, at).when == ("announced",)


def _cleared(state: State, effect: Effect, at: Viewpoint) -> list[Lasting]:
    """The picked Zap; those on the picked Illuminati; all that ails a seat; or every Zap."""
    if at.cards:
        on_picked = zaps.on(state, state.controller(at.cards[0]))
        return on_picked or [each for each in zaps.in_play(state) if each.at.source in at.cards]
    if effect.wholly:
        paralyses = (each for each in state.lasting if "paralyze" in state.play_of(each).kinds)
        own = (each for each in paralyses if state.controller(each.at.cards[0]) == at.seat)
        return [*zaps.on(state, at.seat), *own]
    return zaps.in_play(state) if len(zaps.zapped_seats(state)) >= effect.amount else []


def _thawed(state: State, effect: Effect, seat: int) -> list[str]:
    cards = state.players[seat].in_play if effect.wholly else ()
    forces = (force for card in cards for force in freezes.on(state, card))
    return sorted({force.at.source for force in forces if not force.effect.drawback})


def _unzap(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    if _turns_back(state, effect, at):
        *earlier, zap, own = state.pending
        state.pending = (*earlier, zap._replace(at=zap.at._replace(rival=zap.at.seat)), own)
        return
    state.turn.spared += tuple((at.seat, plot) for plot in _thawed(state, effect, at.seat))
    for each in _cleared(state, effect, at):
        zones.end(state, each.at.source, each.play, each.at.cards)


def _unzap_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    if _turns_back(state, effect, at):
        foreign = state.pending and state.pending[-1].at.seat != at.seat
        return None if foreign else Reason("not_now")
    idle = not (_cleared(state, effect, at) or _thawed(state, effect, at.seat))
    return Reason("nothing_to_pick") if idle else zaps.clearing_refusal(state)


def _freeze_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """A free attack is only for a card that has not acted in this turn."""
    cards = affected(survey, effect, at) if effect.amount else []
    return next((because("has_acted", c) for c in cards if c in survey.state.turn.acted), None)


def _forgo_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """Draws can be a price only while they are all still to come."""
    turn = survey.state.turn
    drawn = turn.noted(at.seat, "drew_plot") or turn.noted(at.seat, "drew_group")
    return Reason("has_drawn") if effect.drawback and drawn else None


def _players_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    too_few = survey.state.options.players < effect.amount
    return because("too_few_players", amount=effect.amount) if too_few else None


HANDLERS: dict[Kind, Handler] = {
    "unzap": Handler(_unzap, _unzap_refusal),
    "freeze": Handler(refusal=_freeze_refusal),
    "forgo": Handler(refusal=_forgo_refusal),
    "no_takeover": Handler(refusal=_players_refusal),
}
