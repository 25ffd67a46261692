"""The body of a turn. The first token moved or Plot traded closes its main phase (L2.8g)."""

from game.rules.core.decisions import Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import moving, playable, relief, windows, zones
from game.rules.inwo.solitaire import closing, targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window

END_TURN = Choice("end_turn")


def _open_main_phase(state: State, _step: Step) -> None:
    state.turn.phase = "main"
    push(state, Step("vet_targets"))


def _main_offers(survey: Survey) -> list[Choice]:
    state = survey.state
    return [
        *targets.take_offers(state),
        *targets.attack_offers(survey),
        *(offered("let_go", card) for card in state.targets if not targets.twin_of(state, card)),
        *(offered("move", card) for card in moving.movable(state)),
        *moving.link_offers(survey),
    ]


def _ask(state: State, _step: Step) -> Decision:
    """A copy must be faced before the turn can close."""
    survey, phase = Survey(state), state.turn.phase
    if phase == "ended":
        return state.ask("turn", END_TURN)
    plays = playable.offers(survey, Window(phase, state.turn.seat))
    if threats := targets.copies(state):
        ways_on = [offered("face", card) for card in threats]
        plays = [play for play in plays if windows.play_of(state, play).when != ("end",)]
    else:
        ways_on = [END_TURN, *closing.offers(survey)]
    main = _main_offers(survey) if phase == "main" else []
    return state.ask("turn", *ways_on, *main, *relief.offers(survey), *plays, moment=phase)


RULES: Rulebook[State] = {
    "main": _open_main_phase,
    "turn": Question(
        _ask,
        {
            "end_turn": finish,
            "face": targets.face,
            "take": targets.take,
            "attack": targets.attack,
            "let_go": lambda state, _, choice: zones.discard(state, choice.card, "let_go"),
            "move": moving.begin_move,
            "link": moving.link,
            "relief": relief.begin,
            "play": windows.play,
            "shift": closing.shift,
            "trade": closing.trade,
        },
    ),
}
