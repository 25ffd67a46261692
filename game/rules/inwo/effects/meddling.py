"""One-off effects on what rivals have on the table."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK
from game.rules.inwo import destruction, masters, shields, tokens, zones
from game.rules.inwo.effects.deed import Handler, affected, afterwards
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

# On one die: the highest roll that destroys the Resource, and the lowest that destroys the squad.
_SABOTAGE_WORKS = 5
_SABOTEURS_DIE = 2


def _has_tokens(survey: Survey, _effect: Effect, at: Viewpoint) -> bool:
    state = survey.state
    return any(card in state.tokens for card in state.players[at.rival].structure.nodes)


def _reach_out(state: State, _effect: Effect, made: Draft) -> None:
    for seat in (made.at.rival, made.at.seat):
        for card in state.players[seat].structure.nodes:
            tokens.clear(state, card, "stripped")


def _scandal(state: State, _effect: Effect, made: Draft) -> None:
    if any(map(Survey(state).alignments, made.payers)):
        push(state, Step("scandal", made.at.source, seat=made.at.seat, owner=made.at.rival))


def _ask_scandal(state: State, step: Step) -> Decision:
    survey = Survey(state)
    names = dict.fromkeys(n for card in state.pending[-1].payers for n in survey.alignments(card))
    offers = (Choice("option", option=name) for name in names)
    return state.ask("scandal", *offers, card=step.card, seat=step.seat)


def _break_scandal(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    survey = Survey(state)
    for card in state.players[step.owner].structure.groups:
        if choice.option in survey.alignments(card):
            tokens.clear(state, card, "stripped")


def _return_resource(state: State, _effect: Effect, made: Draft) -> None:
    card = made.at.cards[0]
    if (owner := state.controller(card)) != NOBODY:
        zones.forget(state, card)
        zones.put(state, card, "waiting", "sent_back", owner)
        zones.expose(state, card)


def _sabotage(state: State, _effect: Effect, made: Draft) -> None:
    at = made.at
    doomed = []
    if at.roll <= _SABOTAGE_WORKS:
        doomed.append(at.cards[0])
    if at.roll >= _SABOTEURS_DIE:
        doomed.append(at.source)
    for card in doomed:
        if state.controller(card) != NOBODY:
            destruction.destroy(state, card, NOBODY)


def _snatch(state: State, _effect: Effect, made: Draft) -> None:
    afterwards(state, Step("snatch", made.subject, seat=made.at.seat))


def _snatch_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    state = survey.state
    able = any(tokens.free(state, card) for card in state.players[at.seat].structure.nodes)
    return None if able else Reason("cannot_pay")


def _spoil_relief(state: State, _effect: Effect, made: Draft) -> None:
    """Until its player's next turn is over, which is not the one that they may be in."""
    seat = made.at.seat
    state.relief_barred += ((made.subject, seat, state.after_next_turn(seat)),)


def _lie(state: State, _effect: Effect, made: Draft) -> None:
    """It starts from the deal as agreed, so the last lie overrules those before it (N17.3)."""
    assert state.deal is not None
    own, agreed = state.players[made.at.seat], state.deal.offered or ()
    promised = (*own.plots, *own.waiting, *own.in_play, made.at.source)
    state.deal = state.deal._replace(cards=tuple(c for c in agreed if c not in promised))


def _lie_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    seats = survey.state.deal.seats if survey.state.deal else ()
    safe = any(shields.is_exempt(survey, seat, at.source) for seat in seats if seat != at.seat)
    return Reason("no_rival") if safe else None


def _moles(state: State, seat: int) -> list[str]:
    name = state.card(state.players[seat].illuminati).name
    return [card for each in state.players for card in each.agents if state.card(card).name == name]


def _purge(state: State, _effect: Effect, made: Draft) -> None:
    for card in _moles(state, made.at.seat):
        zones.put(state, card, "discards", "removed")


def _purge_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    return None if _moles(survey.state, at.seat) else Reason("nothing_to_pick")


def _unmask(state: State, _effect: Effect, made: Draft) -> None:
    """Its puppets, tokens and links pass to the new Illuminati."""
    seat, new = made.at.seat, made.at.cards[0]
    player = state.players[seat]
    old, held = player.illuminati, state.tokens.get(player.illuminati, 0)
    if new not in player.plots:
        return
    linked = [card for card, host in state.links.items() if host == old]
    zones.enthrone(state, new, seat)
    zones.put(state, old, "discards", "superseded", seat)
    tokens.move(state, BANK, new, "returned", held)
    for card in linked:
        zones.set_link(state, card, new)
    for card in player.agents:
        if state.card(card).name == state.card(new).name:
            zones.put(state, card, "discards", "removed", seat)


def _unmask_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    attack, root = survey.state.attack, survey.state.players[at.seat].illuminati
    busy = attack and root in attack.on_side("lead", "aid", "oppose")
    return Reason("in_the_attack", root) if busy else None


def _rivals_discard(state: State, effect: Effect, made: Draft) -> None:
    at, survey = made.at, Survey(state)
    if effect.who:
        seats_named = map(state.controller, affected(survey, effect, at))
        push(state, *(Step("ransom", at.source, seat=n, owner=at.seat) for n in seats_named))
        return
    seats = (n for n in state.rivals_of(at.seat) if state.players[n].structure.groups)
    victims = (n for n in seats if shields.reaches(survey, at, state.players[n].illuminati))
    push(state, *(Step("upheaval", at.source, seat=seat) for seat in victims))


def _expendable(state: State, seat: int) -> list[str]:
    survey, groups = Survey(state), state.players[seat].structure.groups
    return [card for card in reversed(groups) if not masters.is_stuck(survey, card)]


def _ask_upheaval(state: State, step: Step) -> Decision:
    offers = (Choice("give_up", card) for card in _expendable(state, step.seat))
    return state.ask("upheaval", *(list(offers) or [DONE]), card=step.card, seat=step.seat)


def _ransom_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    named = affected(survey, effect, at) if effect.who else []
    return next((Reason("no_token", c) for c in named if c not in survey.state.tokens), None)


def _ask_ransom(state: State, step: Step) -> Decision:
    """To give up the Illuminati is to pass one of its tokens."""
    player = state.players[step.seat]
    token = [player.illuminati] if player.illuminati in state.tokens else []
    offers = [Choice("give_up", card) for card in (*token, *_expendable(state, step.seat))]
    return state.ask("ransom", *(offers or [DONE]), card=step.card, seat=step.seat)


def _pay_ransom(state: State, step: Step, choice: Choice) -> None:
    if choice.card == state.players[step.seat].illuminati:
        state.steps.pop()
        tokens.move(state, choice.card, state.players[step.owner].illuminati, "granted")
    else:
        _give_up(state, step, choice)


def _give_up(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    zones.discard(state, choice.card, "removed")


HANDLERS: dict[Kind, Handler] = {
    "reach_out": Handler(_reach_out, fits_rival=_has_tokens),
    "scandal": Handler(_scandal, fits_rival=_has_tokens),
    "return_resource": Handler(_return_resource),
    "sabotage_resource": Handler(_sabotage),
    "snatch": Handler(_snatch, _snatch_refusal),
    "spoil_relief": Handler(_spoil_relief),
    "lie": Handler(_lie, _lie_refusal),
    "purge_agents": Handler(_purge, _purge_refusal),
    "unmask": Handler(_unmask, _unmask_refusal),
    "rivals_discard": Handler(_rivals_discard, _ransom_refusal),
}

RULES: Rulebook[State] = {
    "scandal": Question(_ask_scandal, {"option": _break_scandal}),
    "ransom": Question(_ask_ransom, {"give_up": _pay_ransom, "done": finish}),
    "upheaval": Question(_ask_upheaval, {"give_up": _give_up, "done": finish}),
}
