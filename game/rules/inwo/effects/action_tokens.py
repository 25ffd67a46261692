"""Effects that give and take tokens."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.core.verbs import DecisionKind
from game.rules.inwo import supply, tokens, zones
from game.rules.inwo.effects.deed import Handler, affected, play_with, remember
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind


def _receivers(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """A new capture gets none, unless the card is for just that (N5.4)."""
    state = survey.state
    fresh = () if "captured" in state.card(at.source).moments else state.turn.captured
    return [
        card
        for card in affected(survey, effect, at)
        if card not in fresh
        and state.controller(card) != NOBODY
        and not tokens.refusal(survey, card)
    ]


def _token(state: State, effect: Effect, made: Draft) -> None:
    if effect.optional:
        _single_out(state, effect, made)
        return
    survey = Survey(state)
    for card in _receivers(survey, effect, made.at):
        if (giver := _giver(survey, effect, made.at)) is not None:
            tokens.move(state, giver, card, "granted")


def _giver(survey: Survey, effect: Effect, at: Viewpoint) -> str | None:
    """The bank, or a card that the effect is `like` with a token to pass on; else nobody."""
    if not effect.like:
        return BANK
    return next(iter(tokens.ready(survey.state, survey.find(effect.like, at))), None)


def _single_out(state: State, effect: Effect, made: Draft) -> None:
    """An amount is the most cards that may be picked."""
    number = state.play_of(made).does.index(effect)
    push(state, Step("single_out", made.at.source, effect.kind, made.at.seat, number))


def _ask_single_out(state: State, step: Step) -> Decision:
    survey, made = Survey(state), state.pending[-1]
    effect = state.play_of(made).does[step.number]
    if effect.kind == "token":
        cards = _receivers(survey, effect, made.at)
    else:
        cards = [card for card in affected(survey, effect, made.at) if card in state.tokens]
    enough = 0 < effect.amount <= step.owner
    offers = [Choice("pick", card) for card in cards if card not in made.at.cards and not enough]
    kind: DecisionKind = "token_any" if effect.kind == "token" else "strip_any"
    return state.ask(kind, DONE, *offers, card=step.card, seat=step.seat)


def _pick_out(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = step._replace(owner=step.owner + 1)
    if step.using == "token":
        _give_once(state, choice.card)
    else:
        tokens.clear(state, choice.card, "stripped")


def _token_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    if "relieve" in play_with(survey.state, effect, at).kinds:  # then it will be able to hold one
        return None
    able = _receivers(survey, effect, at) and _giver(survey, effect, at) is not None
    return None if able else Reason("nothing_to_pick")


def _strip_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    alone = len(play_with(survey.state, effect, at).does) == 1
    idle = alone and not any(_lost(survey.state, effect, c) for c in _victims(survey, effect, at))
    return Reason("nothing_to_pick") if idle else None


def _strip(state: State, effect: Effect, made: Draft) -> None:
    if effect.optional:
        _single_out(state, effect, made)
        return
    for card in _victims(Survey(state), effect, made.at):
        if state.attack and state.attack.card == made.at.source:
            lost = (card,) * state.tokens.get(card, 0)
            state.attack = state.attack._replace(stripped=(*state.attack.stripped, *lost))
        tokens.move(state, card, BANK, "stripped", _lost(state, effect, card))


def _lost(state: State, effect: Effect, card: str) -> int:
    """A margin is the number of tokens that a card always keeps."""
    held = max(state.tokens.get(card, 0) - effect.margin, 0)
    return min(held, effect.amount or held)


def _victims(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    """`unless` spares a player who has such a card, and `further` reaches whole branches."""
    state, cards = survey.state, affected(survey, effect, at)
    if effect.during.unless:
        spared = set(map(state.controller, survey.find(effect.during.unless, at)))
        cards = [card for card in cards if state.controller(card) not in spared]
    if not effect.further:
        return cards
    return [each for c in cards if (tree := state.structure_of(c)) for each in tree.branch(c)]


def _sell(state: State, effect: Effect, made: Draft) -> None:
    push(state, Step("sell", made.at.source, effect.deck, made.at.seat, effect.amount))


def _buyers(state: State, source: str) -> list[str]:
    """Those that have not had their one token from this sale."""
    survey, made = Survey(state), state.pending[-1]
    effect = state.play_of(made).effect("sell")
    assert effect is not None and made.at.source == source
    return [card for card in _receivers(survey, effect, made.at) if card not in made.at.cards]


def _ask_sale(state: State, step: Step) -> Decision:
    offers = []
    if step.number and _buyers(state, step.card):
        if supply.can_give(state, step.using, step.seat) and not state.options.one_big_deck:
            offers.append(Choice("sell", option=step.using))
        hand = state.in_hand(step.seat) if step.using == "groups" else ()
        offers += [Choice("sell", card) for card in hand]
    return state.ask("sell", DONE, *offers, card=step.card, seat=step.seat)


def _sell_one(state: State, step: Step, choice: Choice) -> None:
    state.steps[-1] = step._replace(number=step.number - 1)
    card = choice.card or supply.top(state, step.using, step.seat)[0]
    if step.using == "plots":
        zones.burn(state, "plots", 1, step.seat)
    else:
        zones.put(state, card, "discards", "paid", step.seat)
    if state.card(card).kind != "resource":
        push(state, Step("proceeds", step.card, seat=step.seat))


def _ask_proceeds(state: State, step: Step) -> Decision:
    offers = (Choice("token", card) for card in _buyers(state, step.card))
    return state.ask("token", *offers, card=step.card, seat=step.seat)


def _grant(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    _give_once(state, choice.card)


def _give_once(state: State, card: str) -> None:
    remember(state, card)
    tokens.move(state, BANK, card, "granted")


HANDLERS: dict[Kind, Handler] = {
    "token": Handler(_token, _token_refusal),
    "strip": Handler(_strip, _strip_refusal),
    "sell": Handler(_sell, _token_refusal),
}

RULES: Rulebook[State] = {
    "sell": Question(_ask_sale, {"done": finish, "sell": _sell_one}),
    "single_out": Question(_ask_single_out, {"done": finish, "pick": _pick_out}),
    "proceeds": Question(_ask_proceeds, {"token": _grant}),
}
