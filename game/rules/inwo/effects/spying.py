"""Effects that look into a rival's hand, expose Plots, or hide them again (N8.5)."""

from collections.abc import Sequence

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import hands, zones
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def hidden_plots(state: State, seat: int) -> tuple[str, ...]:
    """A stored Plot is out of everybody's reach."""
    return state.hidden(tuple(hands.counted(Survey(state), seat)))


def exposable(state: State, seat: int) -> list[str]:
    survey = Survey(state)
    return [card for card in hidden_plots(state, seat) if not survey.has("shelter_plot", card)]


def _shelter_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """Another Plot is sheltered only once the last has left the hand."""
    taken = any(force.at.source == at.source for force in survey.in_force("shelter_plot"))
    return Reason("nothing_to_pick") if taken else None


def expose_all(state: State, seat: int) -> None:
    zones.expose(state, *exposable(state, seat), reason="spied")


def at_random(state: State, cards: Sequence[str], count: int) -> list[str]:
    shuffled = sorted(cards)
    state.chance.cards.shuffle(shuffled)
    return shuffled[:count]


def has_hidden_plots(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    state = survey.state
    return bool(state.hidden(state.players[at.rival].plots))


def group_cards(state: State, seat: int) -> list[str]:
    """One that is being attacked or taken over has left the hand for the moment."""
    played = {state.attack and state.attack.target, state.turn.takeover} - {FACE_DOWN}
    return [card for card in state.players[seat].waiting if card not in played]


def has_group_cards(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    return bool(group_cards(survey.state, at.rival))


def _see_plots(state: State, effect: Effect, made: Draft) -> None:
    cards = hidden_plots(state, made.at.rival)
    seen = at_random(state, cards, effect.amount) if effect.amount else sorted(cards)
    hands.show(state, made.at.seat, "plots", made.at.rival, seen)


def _see_groups(state: State, effect: Effect, made: Draft) -> None:
    seen = at_random(state, group_cards(state, made.at.rival), effect.amount)
    hands.show(state, made.at.seat, "groups", made.at.rival, seen)


def _show_groups(state: State, effect: Effect, made: Draft) -> None:
    seen = at_random(state, group_cards(state, made.at.rival), effect.amount)
    zones.expose(state, *seen, reason="spied")


def _expose_random(state: State, effect: Effect, made: Draft) -> None:
    seen = at_random(state, exposable(state, made.at.rival), effect.amount)
    zones.expose(state, *seen, reason="spied")


def _split(state: State, _effect: Effect, made: Draft) -> None:
    if exposable(state, made.at.rival):
        push(state, Step("set_apart", made.at.source, seat=made.at.rival, owner=made.at.seat))


def _ask_apart(state: State, step: Step) -> Decision:
    offers = (Choice("pick", card) for card in exposable(state, step.seat))
    return state.ask("set_apart", *offers, card=step.card, seat=step.seat)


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


def _betray(state: State, _effect: Effect, made: Draft) -> None:
    at = made.at
    state.looking, state.looker = hidden_plots(state, at.rival), at.seat
    push(state, Step("betray", at.source, seat=at.seat, owner=at.rival), Step("look_away"))


def _ask_betrayal(state: State, step: Step) -> Decision:
    cards = exposable(state, step.owner) if exposable(state, step.seat) else []
    offers = (Choice("pick", card) for card in cards)
    return state.ask("betray", DONE, *offers, card=step.card, seat=step.seat)


def _expose_theirs(state: State, step: Step, choice: Choice) -> None:
    zones.expose(state, choice.card, reason="spied")
    push(state, step._replace(name="betray_own"))


def _ask_own(state: State, step: Step) -> Decision:
    offers = (Choice("pick", card) for card in exposable(state, step.seat))
    return state.ask("betray_own", *offers, card=step.card, seat=step.seat)


def _expose_own(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.expose(state, choice.card, reason="spied")


def _exposed_plots(state: State, seat: int) -> list[str]:
    return [card for card in state.players[seat].plots if card in state.exposed]


def _hide(state: State, effect: Effect, made: Draft) -> None:
    cards = _exposed_plots(state, made.at.seat)
    if 0 < effect.amount < len(cards):
        push(state, *[Step("hide", made.at.source, seat=made.at.seat)] * effect.amount)
    else:
        zones.conceal(state, *cards)


def _hide_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    return None if _exposed_plots(survey.state, at.seat) else Reason("nothing_exposed")


def _ask_hide(state: State, step: Step) -> Decision:
    offers = (Choice("pick", card) for card in _exposed_plots(state, step.seat))
    return state.ask("hide", *offers, card=step.card, seat=step.seat)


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


def _look_away(state: State, _step: Step) -> None:
    state.looking = ()


HANDLERS: dict[Kind, Handler] = {
    "shelter_plot": Handler(refusal=_shelter_refusal),
    "see_plots": Handler(_see_plots, fits_rival=has_hidden_plots),
    "see_random_plots": Handler(_see_plots, fits_rival=has_hidden_plots),
    "see_groups": Handler(_see_groups, fits_rival=has_group_cards),
    "show_groups": Handler(_show_groups, fits_rival=has_group_cards),
    "expose_plots": Handler(
        lambda state, _, made: expose_all(state, made.at.rival), fits_rival=has_hidden_plots
    ),
    "expose_random_plots": Handler(_expose_random, fits_rival=has_hidden_plots),
    "expose_split": Handler(_split, fits_rival=has_hidden_plots),
    "expose_mutually": Handler(_betray, fits_rival=has_hidden_plots),
    "expose_own": Handler(lambda state, _, made: expose_all(state, made.at.seat)),
    "hide_plots": Handler(_hide, _hide_refusal),
    "draw_or_hide": Handler(_draw_or_hide),
}

RULES: Rulebook[State] = {
    "set_apart": Question(_ask_apart, {"pick": _set_apart}),
    "one_or_rest": Question(_ask_which, {"option": _expose_part}),
    "betray": Question(_ask_betrayal, {"done": finish, "pick": _expose_theirs}),
    "betray_own": Question(_ask_own, {"pick": _expose_own}),
    "hide": Question(_ask_hide, {"pick": _hide_one}),
    "draw_or_hide": Question(_ask_draw_or_hide, {"option": _do_either}),
    "look_away": _look_away,
}
