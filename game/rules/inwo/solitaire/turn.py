"""The body of a turn. The first token moved or Plot traded closes its main phase (L2.8g)."""

from game.rules.core.decisions import Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import moving, playable, relief, windows
from game.rules.inwo.solitaire import choosing, closing, targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at

END_TURN = Choice("end_turn")
_VET_TARGETS = Step("vet_targets")


def _open_main_phase(state: State, _step: Step) -> None:
    state.turn.phase = "main"
    choosing.excuse_copies(state)
    push(state, _VET_TARGETS)


def _main_offers(survey: Survey, threats: list[str]) -> list[Choice]:
    state = survey.state
    offers = targets.take_offers(state) + targets.attack_offers(survey)
    for card in state.targets:
        if card not in threats:
            offers.append(offered("let_go", card))
    for card in moving.movable(state):
        offers.append(offered("move", card))
    return offers + moving.link_offers(survey)


def _ask(state: State, _step: Step) -> Decision:
    """A copy must be faced before the turn can close."""
    survey, phase = Survey(state), state.turn.phase
    if phase == "ended":
        return state.ask("turn", END_TURN)
    if state.turn.noted(state.turn.seat, "no_acting") and not targets.copies(state):
        return state.ask("turn", END_TURN)
    if left := choosing.passed_over(state):
        return state.ask("turn", offered("let_go", left))
    plays = playable.offers(survey, window_at(phase, state.turn.seat))
    if threats := targets.copies(state):
        ways_on = [offered("face", card) for card in threats]
        plays = [play for play in plays if windows.play_of(state, play).when != ("end",)]
    else:
        ways_on = [END_TURN, *closing.offers(survey)]
    main = _main_offers(survey, threats) if phase == "main" else []
    choices = (*ways_on, *main, *relief.offers(survey), *plays)
    return Decision("turn", (state.turn.seat,), choices, "", phase)


RULES: Rulebook[State] = {
    "main": _open_main_phase,
    "turn": Question(
        _ask,
        {
            "end_turn": finish,
            "face": targets.face,
            "take": targets.take,
            "attack": targets.attack,
            "let_go": choosing.let_go,
            "move": moving.begin_move,
            "link": moving.link,
            "relief": relief.begin,
            "play": windows.play,
            "shift": closing.shift,
            "trade": closing.trade,
        },
        windows.DETOURS,
    ),
}
