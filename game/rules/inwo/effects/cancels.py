"""Effects that cancel a play or an action, or foil an attack (N17)."""

from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.inwo import ActionCancelled
from game.rules.inwo import attacks, costs, durations, reprieves, tokens, undertakings, zones
from game.rules.inwo.effects.deed import Handler, affected, play_with
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import TOKEN_CURRENCIES, Kind


def _cancel_last_announced(state: State) -> None:
    *earlier, victim, own = state.pending
    state.pending = (*earlier, victim._replace(cancelled=True), own)


def _cancel_plot(state: State, effect: Effect, made: Draft) -> None:
    owner = state.table.get(made.subject, NOBODY)
    if state.attack and state.attack.card == made.subject:
        attacks.cancel(state)
    elif len(state.pending) > 1:
        _cancel_last_announced(state)
    if effect.to == "owner" and owner != NOBODY:
        zones.put(state, made.subject, "hand", "returned", owner)
        zones.expose(state, made.subject)
        state.players[owner].grounded += ((made.subject, state.after_next_turn(owner)),)


def _lose_payer(state: State, card: str) -> None:
    """One of several actions that paid together may be replaced; a lone one may not."""
    *earlier, victim, own = state.pending
    if not any(card in cards and len(cards) > 1 for cards in victim.paid):
        _cancel_last_announced(state)
        return
    paid = tuple(tuple(each for each in cards if each != card) for cards in victim.paid)
    state.pending = (*earlier, victim._replace(paid=paid), own)
    push(state, Step("make_good", victim.at.source, seat=victim.at.seat))


def _ask_replacement(state: State, step: Step) -> Decision:
    survey, victim = Survey(state), state.pending[-2]
    price = state.play_of(victim).prices[victim.price]
    for charge, cards in zip(price, victim.paid, strict=True):
        given = sum(costs.worth(survey, charge, card) for card in cards)
        if charge.pay in TOKEN_CURRENCIES and given < costs.due(survey, charge, victim.at):
            able = costs.candidates(survey, charge, victim.at, victim.payers)
            index = str(price.index(charge))
            offers = (Choice("pay", card, using=index) for card in able if tokens.free(state, card))
            return Decision("make_good", (step.seat,), (CANCEL, *offers), step.card)
    return Decision("make_good", (step.seat,), (DONE,))


def _replace_payer(state: State, _step: Step, choice: Choice) -> None:
    *earlier, victim, own = state.pending
    paid = list(victim.paid)
    paid[int(choice.using)] += (choice.card,)
    state.pending = (*earlier, victim._replace(paid=tuple(paid)), own)
    tokens.spend(state, choice.card)


def _let_fail(state: State, _step: Step, _choice: Choice) -> None:
    state.steps.pop()
    _cancel_last_announced(state)


def cancel_announced_action(state: State, card: str) -> None:
    """If a card has paid for the play that the resolving one answers."""
    if any(card in each.payers for each in state.pending[-2:-1]):
        state.emit(ActionCancelled(event="action_cancelled", card=card))
        _lose_payer(state, card)


def _cancel_action(state: State, effect: Effect, made: Draft) -> None:
    card, attack = made.at.cards[0], state.attack
    if any(card in each.payers for each in state.pending[-2:-1]):  # N17.7
        state.emit(ActionCancelled(event="action_cancelled", card=card))
        if effect.wholly:
            _cancel_last_announced(state)
        else:
            _lose_payer(state, card)
    elif undertakings.rests_on(state, card):
        state.emit(ActionCancelled(event="action_cancelled", card=card))
        assert state.undertaking is not None
        for each in state.undertaking.payers if effect.wholly else (card,):
            undertakings.lose_payer(state, each)
        durations.end_action(state, [card])
    elif attack and effect.wholly and card in attack.on_side("aid"):
        state.emit(ActionCancelled(event="action_cancelled", card=card))
        _drop_support(state, card, wholly=True)
        attacks.cancel(state)
    elif attack:
        for each in dict.fromkeys((card, *_comrades(state, effect, made.at))):
            if state.attack:
                _strike_out(state, each, wholly=effect.further or bool(effect.who))


def _comrades(state: State, effect: Effect, at: Viewpoint) -> list[str]:
    """Those on the picked card's side that fit `who`. With X3, only if they have just acted."""
    attack = state.current_attack
    side = ("oppose",) if at.cards[0] in attack.on_side("oppose") else ("lead", "aid")
    in_time = (s for s in attack.supports if s.fresh or not attacks.in_five_steps(state))
    cards = [each.card for each in in_time if each.side in side and each.spent]
    return [card for card in affected(Survey(state), effect, at) if effect.who and card in cards]


def _strike_out(state: State, card: str, *, wholly: bool) -> None:
    """Take a card's action out of the attack (N17.10, N17.11)."""
    attack = state.current_attack
    paid_for = [e for e in state.lasting if card in e.payers and state.play_of(e).lasts == "attack"]
    state.emit(ActionCancelled(event="action_cancelled", card=card))
    if card in (attack.leader, *attack.payers):
        attacks.cancel(state)
    elif attack.agents and attack.agents.card == card:
        state.attack = attack._replace(agents=None)
    else:
        _drop_support(state, card, wholly=wholly or Survey(state).has("hoard", card))
        for each in paid_for:  # N17.5, N17.7
            zones.end(state, each.at.source, each.play, each.at.cards)


def _drop_support(state: State, card: str, *, wholly: bool) -> None:
    """Each token that a Group spends in self-defence is an action of its own (N10.9)."""
    attack = state.current_attack
    places = [place for place, each in enumerate(attack.supports) if each.card == card]
    lost = places if wholly else places[-1:]
    kept = tuple(each for place, each in enumerate(attack.supports) if place not in lost)
    state.attack = attack._replace(supports=kept)
    if lost == places:
        durations.end_action(state, [card])


def _action_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    """What pays for the play just announced can always be cancelled, but not all else."""
    state, attack = survey.state, survey.state.attack
    announced = state.pending[-1:]
    if attack is None or any(at.cards[0] in each.payers for each in announced):
        return None
    if attack.rolled:  # N17.5
        return Reason("too_late")
    claimed = any("privilege" in state.play_of(each).kinds for each in announced)  # N14.1, N14.2
    third_party = at.seat not in (attack.seat, state.controller(attack.target))
    return Reason("privileged") if claimed and third_party else None


def _plot_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    """A play that picks a card can cancel only what that card has announced."""
    if (play := play_with(survey.state, effect, at)).pick and play.aimed_at:  # or what it aims at
        attack, aims = survey.state.attack, [each.at.cards for each in survey.state.pending[-1:]]
        aimed = aims[0] if aims else (attack.target,) if attack else ()
        return None if at.cards[0] in aimed else Reason("nothing_to_pick")
    announced = tuple(each.at.source for each in survey.state.pending[-1:])
    amiss = play.pick and at.cards != announced
    return Reason("nothing_to_pick") if amiss else None


def _foil(state: State, effect: Effect, made: Draft) -> None:
    """What fails is the attack; or with `side: oppose` the defence; or a blow to a Place."""
    if "doomed" in state.play_of(made).when:
        reprieves.soften(state)
    elif state.attack and effect.side == "oppose":
        attacks.win_outright(state)
    elif state.attack:
        state.attack = state.attack._replace(foiled=True)


def _foil_refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    attack = survey.state.attack
    if attack and effect.side and (attack.sparing or not survey.meets(effect.during, attack, at)):
        return Reason("not_this_attack")
    return None


HANDLERS: dict[Kind, Handler] = {
    "cancel_plot": Handler(_cancel_plot, _plot_refusal),
    "cancel_action": Handler(_cancel_action, _action_refusal),
    "foil": Handler(_foil, _foil_refusal),
}

RULES: Rulebook[State] = {
    "make_good": Question(
        _ask_replacement, {"done": finish, "pay": _replace_payer, "cancel": _let_fail}
    ),
}
