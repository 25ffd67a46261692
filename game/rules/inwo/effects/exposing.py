"""Effects that expose cards in a hand, or hide them again (N8.5)."""

from collections.abc import Callable

from game.rules.core.decisions import DONE, Choice, Decision, Reason, each_offered
from game.rules.core.engine import Answer, Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import hands, tokens, zones
from game.rules.inwo.effects import holdings
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def exposable(state: State, seat: int) -> list[str]:
    survey = Survey(state)
    return [
        card for card in holdings.hidden_plots(state, seat) if not survey.has("shelter_plot", card)
    ]


def _shelter_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """Another Plot is sheltered only once the last has left the hand."""
    taken = any(force.at.source == at.source for force in survey.in_force("shelter_plot"))
    return Reason("nothing_to_pick") if taken else None


def expose_all(state: State, seat: int) -> None:
    zones.expose(state, *exposable(state, seat), reason="spied")


def expose_by_choice(state: State, card: str, seat: int) -> None:
    zones.expose(state, card, reason="chosen")
    player, printed = state.players[seat], state.card(card)
    if printed.ability("flaunt") and printed.name not in player.played_once:
        player.played_once += (printed.name,)
        state.used_for_good += (card,)
        tokens.move(state, BANK, player.illuminati, "income")


def _expose(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    seat = at.seat if effect.whose == "own" else at.rival
    cards = exposable(state, seat) if effect.deck == "plots" else holdings.group_cards(state, seat)
    if not effect.until:
        shown = holdings.at_random(state, cards, effect.amount) if effect.amount else cards
        zones.expose(state, *shown, reason="spied")
    elif cards and effect.optional:
        push(state, Step("set_apart", at.source, seat=seat, owner=at.seat))
    elif cards:
        push(state, Step("keep_hidden", at.source, seat=seat))


def _pick_one(
    kind: DecisionKind, among: Callable[[State, int], list[str]], then: Answer[State]
) -> Question[State]:
    """A seat must pick one of its own Plots."""

    def ask(state: State, step: Step) -> Decision:
        offers = each_offered("pick", *among(state, step.seat))
        return state.ask(kind, *offers, card=step.card, seat=step.seat)

    return Question(ask, {"pick": then})


def _expose_others(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    others = (card for card in exposable(state, step.seat) if card != choice.card)
    zones.expose(state, *others, reason="spied")


def _set_apart(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = Step("one_or_rest", choice.card, seat=step.owner, owner=step.seat)


def _ask_which(state: State, step: Step) -> Decision:
    offers = (Choice("option", option=each) for each in ("rest", "one"))
    return state.ask("one_or_rest", *offers, card=state.pending[-1].at.source, seat=step.seat)


def _expose_part(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    cards = exposable(state, step.owner)
    part = (card for card in cards if (card == step.card) == (choice.option == "one"))
    zones.expose(state, *part, reason="spied")


def _reciprocate(state: State, effect: Effect, made: Draft) -> None:
    """For each of a rival's Plots that is exposed, or taken, so is one of the player's own."""
    at, name = made.at, "swap" if effect.source == "exposed" else "betray"
    state.looking = tuple(holdings.in_reach(Survey(state), effect, at, at.rival))
    state.looker = at.seat
    push(state, Step(name, at.source, seat=at.seat, owner=at.rival), Step("look_away"))


def _barterable(state: State, seat: int) -> list[str]:
    """Not what has just been taken."""
    return [card for card in holdings.loose_plots(state, seat) if card not in state.looking]


def _ask_swap(state: State, step: Step) -> Decision:
    theirs = [card for card in state.looking if state.holder(card) == step.owner]
    offers = (Choice("pick", card) for card in theirs if _barterable(state, step.seat))
    return state.ask("swap", DONE, *offers, card=step.card, seat=step.seat)


def _take_theirs(state: State, step: Step, choice: Choice) -> None:
    holdings.take(state, choice.card, step.seat)
    push(state, step._replace(name="swap_own"))


def _give_own(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    face_up = choice.card in state.exposed
    zones.put(state, choice.card, "hand", "stolen", step.owner)
    if face_up:
        zones.expose(state, choice.card)


def _ask_betrayal(state: State, step: Step) -> Decision:
    cards = exposable(state, step.owner) if exposable(state, step.seat) else []
    offers = (Choice("pick", card) for card in cards)
    return state.ask("betray", DONE, *offers, card=step.card, seat=step.seat)


def _expose_theirs(state: State, step: Step, choice: Choice) -> None:
    zones.expose(state, choice.card, reason="spied")
    push(state, step._replace(name="betray_own"))


def _expose_own(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.expose(state, choice.card, reason="spied")


def _exposed_plots(state: State, seat: int) -> list[str]:
    cards = (card for card in state.players[seat].plots if card in state.exposed)
    return [card for card in cards if not hands.is_flaunted(state, card)]


def _hide(state: State, effect: Effect, made: Draft) -> None:
    cards = _exposed_plots(state, made.at.seat)
    if 0 < effect.amount < len(cards):
        push(state, *[Step("hide", made.at.source, seat=made.at.seat)] * effect.amount)
    else:
        zones.conceal(state, *cards)


def _hide_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    return None if _exposed_plots(survey.state, at.seat) else Reason("nothing_exposed")


def _hide_one(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.conceal(state, choice.card)


def _draw_or_hide(state: State, effect: Effect, made: Draft) -> None:
    name = "draw_or_hide" if _exposed_plots(state, made.at.seat) else "draw"
    push(state, Step(name, made.at.source, effect.deck, made.at.seat, effect.amount))


def _ask_draw_or_hide(state: State, step: Step) -> Decision:
    offers = (Choice("option", option=each) for each in ("draw", "hide"))
    return state.ask("draw_or_hide", *offers, card=step.card, seat=step.seat)


def _do_either(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if choice.option == "draw":
        push(state, step._replace(name="draw"))
    else:
        zones.conceal(state, *_exposed_plots(state, step.seat))


HANDLERS: dict[Kind, Handler] = {
    "shelter_plot": Handler(refusal=_shelter_refusal),
    "expose": Handler(_expose, fits_rival=holdings.has_any),
    "reciprocate": Handler(_reciprocate, fits_rival=holdings.has_any),
    "hide_plots": Handler(_hide, _hide_refusal),
    "draw_or_hide": Handler(_draw_or_hide),
}

RULES: Rulebook[State] = {
    "set_apart": _pick_one("set_apart", exposable, _set_apart),
    "one_or_rest": Question(_ask_which, {"option": _expose_part}),
    "betray": Question(_ask_betrayal, {"done": finish, "pick": _expose_theirs}),
    "betray_own": _pick_one("betray_own", exposable, _expose_own),
    "hide": _pick_one("hide", _exposed_plots, _hide_one),
    "draw_or_hide": Question(_ask_draw_or_hide, {"option": _do_either}),
    "keep_hidden": _pick_one("keep_hidden", exposable, _expose_others),
    "swap": Question(_ask_swap, {"done": finish, "pick": _take_theirs}),
    "swap_own": _pick_one("swap_own", _barterable, _give_own),
}
