"""An attack among rivals: declared, bought up and down, and rolled (C5, C8, C9)."""

from collections.abc import Sequence
from itertools import combinations

from game.rules.classic import attacks, declaring, rolling, specials, zones
from game.rules.classic.effects_in_force import amount_of
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import deals, windows
from game.rules.classic.state import Attack, State, Use
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Answer, Question, Rulebook, Step, push
from game.rules.core.events import BANK
from game.rules.core.events.classic import AttackCalledOff, BidMade
from game.rules.core.sums import succeeds

DECLARE = Choice("declare")
BUY_PRIVILEGE = Choice("buy_privilege")


def _ask_whisperer(state: State, step: Step) -> Decision:
    leads = declaring.whisper_leads(state, step.card)
    return state.ask("whisperer", *(Choice("lead", lead) for lead in leads), card=step.card)


def _whisper(state: State, step: Step, choice: Choice) -> None:
    state.attack = Attack("destroy", choice.card, step.card, special=step.using)
    state.steps[-1] = Step("attack")


def purchase_refusal(state: State) -> Reason | None:
    """C9.2"""
    illuminati = state.active.illuminati
    price = amount_of(state, illuminati, "buy_privilege")
    if not price:
        return because("not_now")
    if illuminati in state.turn.abilities_used:
        return because("used_this_turn", illuminati)
    return (
        because("cannot_afford", illuminati, price) if state.treasury(illuminati) < price else None
    )


def _ask_declaration(state: State, _step: Step) -> Decision:
    attack = state.current_attack
    return state.ask(
        "attack",
        DECLARE,
        *attacks.aid_offers(state),
        *[offered("privilege", card) for card in state.active.hand],
        *([] if purchase_refusal(state) else [BUY_PRIVILEGE]),
        *([] if attack.special else [CANCEL]),  # C5.9
        card=attack.target,
        discreet=True,
    )


def _declare(state: State, _step: Step, choice: Choice) -> None:
    attack, seat = state.current_attack, state.turn.seat
    state.steps[-1] = Step("spending", attack.target, seat=seat)
    rolling.announce(state, attack.lead, attack_terms(state, attack))
    if attack.special or choice != DECLARE:
        attacks.commit(state)
    if choice == BUY_PRIVILEGE:
        illuminati = state.active.illuminati
        state.turn.abilities_used += (illuminati,)
        price = amount_of(state, illuminati, "buy_privilege")
        zones.move_money(state, illuminati, BANK, price, "privilege")
        specials.set_privilege(state, privileged=True)
    elif choice.card:
        specials.use(state, Use((choice.card,), seat, "privilege"))


def defender(state: State) -> int | None:
    """Nobody defends a Group against its own owner (C7.7)."""
    seat = state.seat_of(state.current_attack.target)
    return None if seat == state.turn.seat else seat


def purses(state: State, seat: int) -> list[tuple[str, str]]:
    """The cards that a seat may pay from, with a side if it must name one (C8.1 to C8.3)."""
    attack, player = state.current_attack, state.players[seat]
    illuminati = player.illuminati
    if seat == state.turn.seat:
        return [(card, "") for card in dict.fromkeys((attack.lead, illuminati))]
    if attack.target in player.structure.nodes:
        return [(attack.target, ""), (illuminati, "")]
    if attack.privileged and seat not in attack.admitted:
        return []
    return [(illuminati, rolling.AGAINST), (illuminati, rolling.FOR)]


def _has_a_say(state: State, seat: int) -> bool:
    if state.players[seat].hand or (seat == state.turn.seat and not state.current_attack.committed):
        return True
    return any(
        state.options.hidden_money or state.treasury(card) for card, _ in purses(state, seat)
    )


def _spending_offers(state: State, seat: int, proposals: Sequence[Choice]) -> list[Choice]:
    attack = state.current_attack
    found = [
        offered("pay", card, option=side, amount=held, seat=seat)
        for card, side in purses(state, seat)
        if (held := state.treasury(card))
    ]
    found += specials.offers(state, "attack", seat)
    if attack.privileged:
        pairs = combinations(state.players[seat].hand, 2)
        found += [offered("abolish", first, second, seat=seat) for first, second in pairs]
    found += proposals
    if seat == state.turn.seat and not attack.committed:
        found.append(offered("cancel", seat=seat))
    return found


def _ask_spending(state: State, step: Step) -> Decision:
    """Round and round: the attacker, the defender, then the others in turn order."""
    first = dict.fromkeys((state.turn.seat, defender(state), *state.in_order(state.turn.seat)))
    order = [seat for seat in first if seat is not None]
    last = (step.seat - 1) % len(state.players)
    start = order.index(last) + 1 if step.using and last in order else 0
    order = order[start:] + order[:start]
    able = [seat for seat in order if _has_a_say(state, seat)]
    proposals = deals.proposals(state)
    return windows.ask(
        step, "spending", able, lambda seat: _spending_offers(state, seat, proposals[seat]), order
    )


def _going_round(answer: Answer[State]) -> Answer[State]:
    """After any change, the new round begins with whoever follows its maker (C8.6)."""

    def run(state: State, step: Step, choice: Choice) -> None:
        windows.reopening(answer)(state, step._replace(using="changed"), choice)

    return run


def _pay(state: State, step: Step, choice: Choice) -> None:
    assert choice.seat is not None
    attacks.commit(state)
    rolling.pay(state, step, choice)
    side = choice.option or (rolling.FOR if choice.seat == state.turn.seat else rolling.AGAINST)
    state.emit(
        BidMade(event="bid", seat=choice.seat, card=choice.card, amount=choice.amount, reason=side)
    )


def _abolish(state: State, _step: Step, choice: Choice) -> None:
    assert choice.seat is not None
    specials.use(state, Use((choice.card, choice.target), choice.seat, "abolish"))


def _call_off(state: State, step: Step, choice: Choice) -> None:
    state.emit(AttackCalledOff(event="attack_called_off", seat=state.turn.seat))
    attacks.call_off(state, step, choice)


def _throw(state: State, _step: Step, _choice: Choice) -> None:
    attacks.commit(state)
    attack = state.current_attack
    rolling.throw(state, attack.lead, attack_terms(state, attack), then=attacks.RESULT)


def _ask_after_roll(state: State, step: Step) -> Decision:
    able = windows.holders(state, step.seat) if specials.may_be_held(state, "set_roll") else []
    return windows.ask(step, "rolled", able, lambda seat: specials.offers(state, "rolled", seat))


def _apply_result(state: State, _step: Step) -> None:
    victim = defender(state)
    attack = rolling.conclude(state)
    if not succeeds(attack.roll, attack.needed):
        return
    if victim is not None:
        push(state, Step("count_elimination", seat=victim))
    if attack.kind == "control":
        push(state, Step("capture", attack.target, attack.lead), Step("fund", attack.target))
    elif attack.kind == "neutralize":
        zones.remove_group(state, attack.target, "pool", "neutralized")
    else:
        state.active.destroyed += 1
        zones.remove_group(state, attack.target, "dead", "destroyed")


RULES: Rulebook[State] = {
    "whisperer": Question(_ask_whisperer, {"lead": _whisper}),
    "attack": Question(
        _ask_declaration,
        {
            **dict.fromkeys(("declare", "privilege", "buy_privilege"), _declare),
            "aid": attacks.aid,
            "withdraw": attacks.withdraw,
            "cancel": attacks.call_off,
        },
    ),
    "spending": Question(
        _ask_spending,
        {
            **windows.ANSWERS,
            "done": _throw,
            "pay": _going_round(_pay),
            "play": _going_round(specials.play),
            "abolish": _going_round(_abolish),
            "propose": deals.begin,
            "cancel": _call_off,
        },
    ),
    "rolled": Question(_ask_after_roll, windows.ANSWERS),
    "attack_result": _apply_result,
}
